package secsort.reducer.merge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.MemoryPool;
import secsort.core.job.Job;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.CellText;
import secsort.core.shuffle.Entries;
import secsort.core.shuffle.TypedKeys;
import secsort.core.shuffle.ValueFilter;

/**
 * Gives the sink what {@code --limit} and {@code --distinct} leave of each group, and counts it.
 */
public final class ResultGroups implements MergedGroups {
  private static final int REPORTED_KEY = 4096;

  private final ValueFilter filter;
  private final GroupSink sink;
  private final Report report;
  private final TypedKeys typedKeys;
  private Bytes key = new Bytes();
  private long written;

  public ResultGroups(Job job, GroupSink sink, MemoryPool pool, Report report) {
    this.filter = ValueFilter.exact(job, pool);
    this.sink = sink;
    this.report = report;
    this.typedKeys = new TypedKeys(job);
  }

  @Override
  public void start(Bytes shuffleKey) throws IOException {
    key = shuffleKey;
    written = 0;
    sink.startGroup(typedKeys.visible(key), key);
  }

  @Override
  public boolean isFull() {
    return filter.isFull();
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    int end = filter.apply(entries, from, to);
    sink.add(entries, from, end);
    written += end - from;
  }

  @Override
  public void end(long rows) throws IOException {
    filter.endGroup();
    sink.endGroup();
    report.add(Count.GROUPS, 1);
    report.add(Count.VALUES_WRITTEN, written);
    report.add(Count.ROWS_CUT, rows - written);
    report.offerKeyLength(key.length());
    if (rows > report.largest().size()) {
      Bytes shown = typedKeys.visible(key);
      report.offerLargest(
          new Report.Group(
              CellText.cells(shown.array(), 0, Math.min(shown.length(), REPORTED_KEY)),
              new String(key.array(), 0, Math.min(key.length(), REPORTED_KEY), ISO_8859_1),
              rows));
    }
  }
}
