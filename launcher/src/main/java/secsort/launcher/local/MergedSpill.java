package secsort.launcher.local;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.Entries;
import secsort.core.shuffle.Run;
import secsort.core.shuffle.ValueFilter;
import secsort.reducer.merge.MergedGroups;

/** Writes merged groups as a spill again, in runs that do not overlap. */
final class MergedSpill implements MergedGroups {
  private final SpillWriter writer;
  private final ValueFilter filter;
  private final Run run = new Run();
  private long weight;
  private long written;

  MergedSpill(SpillWriter writer, ValueFilter filter) {
    this.writer = writer;
    this.filter = filter;
  }

  @Override
  public void start(Bytes key) {
    run.key.set(key.array(), 0, key.length());
    written = 0;
  }

  @Override
  public boolean isFull() {
    return filter.isFull();
  }

  /**
   * A run is written only when another entry comes, since the last one says how many rows were cut.
   */
  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    int end = filter.apply(entries, from, to);
    for (int i = from; i < end; i++) {
      long more = entries.weight(i, i + 1);
      if (weight > 0 && weight + more > Run.USUAL_BYTES) {
        writeRun(0);
      }
      run.entries.add(entries.ordinal(i), entries.page(i), entries.start(i), entries.end(i));
      weight += more;
    }
    written += end - from;
  }

  @Override
  public void end(long rows) throws IOException {
    filter.endGroup();
    writeRun(rows - written);
  }

  private void writeRun(long cut) throws IOException {
    run.to = run.entries.size();
    run.cut = cut;
    writer.add(run);
    run.entries.clear();
    weight = 0;
  }
}
