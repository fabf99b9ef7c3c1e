package secsort.mapper;

import secsort.core.Arena;
import secsort.core.BlockWriter;
import secsort.core.Bytes;
import secsort.core.Count;
import secsort.core.FieldOrder;
import secsort.core.Job;
import secsort.core.Report;
import secsort.core.ShuffleLine;
import secsort.core.ValueFilter;

/** Writes a sorted group as packed lines, less what the result cannot need. Hot. */
final class RunWriter {
  /** The reducer holds about one run of this size for every buffer that mappers flushed. */
  private static final int RUN_BYTES = 8 * 1024;

  private final FieldOrder order;
  private final ValueFilter filter;
  private final Report report;
  private final Bytes key = new Bytes();

  RunWriter(Job job, long filterMemory, Report report) {
    this.order = new ShuffleLine(job).entryOrder();
    this.filter = new ValueFilter(job, filterMemory);
    this.report = report;
  }

  void startGroup(byte[] bytes, int from, int to) {
    key.set(bytes, from, to);
    filter.startGroup();
  }

  /** Writes the group, whose entries are {@code sorted[from..to)}. */
  void write(References sorted, int from, int to, BlockWriter out) { Arena entries = sorted.arena;
    Bytes line = out.buffer();
    int inRun = 0;
    int runStart = 0;
    for (int i = from; i < to; i++) {
      int entry = sorted.fetch(i); byte[] page = entries.page(entry); int start = entries.start(entry); int end = entries.end(entry);
      if (filter.isActive() && !filter.keeps(page, order.valueStart(page, start, end), end)) {
        report.add(Count.ROWS_CUT, 1);
        continue;
      }
      if (inRun > 0 && line.length() - runStart + end - start > RUN_BYTES) {
        endRun(out);
        inRun = 0;
      }
      if (inRun == 0) {
        line.add(key);
        runStart = line.length();
      }
      if (inRun < 2) {
        line.add(ShuffleLine.FIELD_END);
      }
      if (inRun > 0) {
        line.add(ShuffleLine.NEXT_ENTRY);
      }
      line.add(page, start, end);
      inRun++;
    }
    endRun(out);
  }

  private static void endRun(BlockWriter out) {
    out.buffer().add('\n');
    out.flushIfFull();
  }
}
