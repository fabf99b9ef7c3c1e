package secsort.reducer.output;

import secsort.core.bytes.BlockWriter;
import secsort.core.job.Job;
import secsort.core.report.Report;
import secsort.reducer.merge.GroupSink;

/** The sink of each {@code --format}. */
public final class Formats {
  private Formats() {}

  public static GroupSink sink(Job job, boolean inputHasNulls, BlockWriter out, Report report) {
    return switch (job.output().format()) {
      case LIST -> new ListSink(job, out);
      case ROWS -> new RowsSink(job, out);
      case RAW -> new RawSink(job, out);
      case CSV -> new CsvSink(job, inputHasNulls, out, report);
      case JSONL -> new JsonLinesSink(job, out);
    };
  }
}
