package secsort.reducer.window;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.MemoryPool;
import secsort.core.cells.CellText;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.Entries;
import secsort.reducer.merge.GroupSink;
import secsort.reducer.merge.MergedGroups;
import secsort.reducer.output.ResultFormat;

/**
 * Takes merged groups through the job's steps to the sink, and accounts for the rows that were cut
 * before.
 */
public final class ResultGroups implements MergedGroups {
  private static final int REPORTED_KEY = 4096;

  private final Step first;
  private final VisibleKeys keys;
  private final Report report;
  private Bytes key = new Bytes();
  private long arrived;

  public ResultGroups(ResultFormat format, GroupSink sink, MemoryPool pool, Report report) {
    this.first = Steps.of(format, sink, pool, report);
    this.keys = new VisibleKeys(format.job(), format.columns().key());
    this.report = report;
  }

  @Override
  public void start(Bytes shuffleKey) throws IOException {
    key = shuffleKey;
    arrived = 0;
    first.start(key);
  }

  @Override
  public boolean isFull() {
    return first.isFull();
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    arrived += to - from;
    first.add(entries, from, to);
  }

  @Override
  public void end(long rows) throws IOException {
    first.end();
    report.add(Count.ROWS_CUT, rows - arrived);
    if (rows > report.largest().size()) {
      Bytes shown = keys.spelled(key);
      report.offerLargest(
          new Report.Group(
              CellText.cells(shown.array(), 0, Math.min(shown.length(), REPORTED_KEY)),
              new String(key.array(), 0, Math.min(key.length(), REPORTED_KEY), ISO_8859_1),
              rows));
    }
  }
}
