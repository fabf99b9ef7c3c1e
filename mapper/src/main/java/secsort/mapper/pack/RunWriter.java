package secsort.mapper.pack;

import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.job.Job;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.FieldOrder;
import secsort.core.shuffle.ShuffleLine;
import secsort.core.shuffle.ValueFilter;

/** Writes sorted groups as packed lines, less what the result cannot need. Hot. */
final class RunWriter {
  /** The reducer holds about one run of this size for every buffer that mappers flushed. */
  private static final int RUN_BYTES = 8 * 1024;

  private final FieldOrder order;
  private final ValueFilter filter;
  private final BlockWriter out;
  private final Report report;
  private final Bytes key = new Bytes();
  private int inRun;
  private int runStart;

  RunWriter(Job job, long filterMemory, BlockWriter out, Report report) {
    this.order = new ShuffleLine(job).entryOrder();
    this.filter = new ValueFilter(job, filterMemory);
    this.out = out;
    this.report = report;
  }

  void startGroup(byte[] bytes, int from, int to) {
    key.set(bytes, from, to);
    filter.startGroup();
  }

  /** Takes the group's next entry. */
  void add(byte[] entry, int from, int to) {
    if (filter.isActive() && !filter.keeps(entry, order.valueStart(entry, from, to), to)) {
      report.add(Count.ROWS_CUT, 1);
      return;
    }
    Bytes line = out.buffer();
    if (inRun > 0 && line.length() - runStart + to - from > RUN_BYTES) {
      endRun();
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
    line.add(entry, from, to);
    inRun++;
  }

  /** Ends the current line, as the end of a group must. */
  void endRun() {
    out.buffer().add('\n');
    out.flushIfFull();
    inRun = 0;
  }
}
