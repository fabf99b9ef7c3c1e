package secsort.reducer.window;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.MemoryPool;
import secsort.core.job.WindowOptions;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.Entries;

/**
 * {@code --last}: keeps a group's last rows that have a first sort cell. Those without one come
 * after all others, and the last of them fill up what is left.
 */
final class LastStep implements Step {
  private final long count;
  private final Step next;
  private final Report report;

  /** When the newer are as many as wanted, they become the older. */
  private HeldRows older;

  private HeldRows newer;
  private long seen;
  private long kept;
  private boolean amongMissing;

  LastStep(WindowOptions windows, Step next, MemoryPool pool, Report report) {
    this.count = windows.last();
    this.older = new HeldRows("--last " + count, pool);
    this.newer = new HeldRows("--last " + count, pool);
    this.next = next;
    this.report = report;
  }

  @Override
  public void start(Bytes key) throws IOException {
    seen = 0;
    kept = 0;
    amongMissing = false;
    next.start(key);
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    seen += to - from;
    for (int i = from; i < to && kept < count; i++) {
      if (!amongMissing && ComposedRows.lacksFirstSortCell(entries, i)) {
        amongMissing = true;
        release();
      }
      if (kept < count) {
        hold(entries, i);
      }
    }
  }

  private void hold(Entries entries, int index) {
    if (newer.size() == count - kept) {
      older.clear();
      HeldRows empty = older;
      older = newer;
      newer = empty;
    }
    newer.add(entries, index, index + 1);
  }

  private void release() throws IOException {
    int skipped = Math.min(older.size(), newer.size());
    kept += older.size() - skipped + newer.size();
    older.moveTo(next, skipped);
    newer.moveTo(next, 0);
  }

  @Override
  public void end() throws IOException {
    release();
    report.add(Count.ROWS_NOT_LAST, seen - kept);
    next.end();
  }
}
