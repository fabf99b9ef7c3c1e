package secsort.reducer.output;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.BlockWriter;
import secsort.core.job.Job;
import secsort.core.job.Layout;
import secsort.core.report.Report;
import secsort.reducer.merge.GroupSink;

/**
 * How a job's result is printed, once its input is known.
 *
 * @param header what each part begins with: nothing, the names for csv, or the header's line for
 *     raw
 * @param inputHasNulls whether the input tells a null from an empty text
 * @param keyed whether each line starts with its shuffle key, so that parts can be merged
 */
public record ResultFormat(Job job, List<String> header, boolean inputHasNulls, boolean keyed) {

  /** The {@code layout} is null if the input has no rows. */
  public static ResultFormat of(Job job, @Nullable Layout layout, boolean keyed) {
    return layout == null
        ? new ResultFormat(job, List.of(), false, keyed)
        : new ResultFormat(job, layout.resultHeader(), layout.hasNulls(job.input()), keyed);
  }

  GroupSink sink(BlockWriter out, Report report) {
    if (keyed) {
      return new KeyedSink(new ResultFormat(job, header, inputHasNulls, false), out, report);
    }
    return switch (job.output().format()) {
      case LIST -> new ListSink(job, out);
      case ROWS -> new RowsSink(job, out);
      case RAW -> new RawSink(job, out);
      case CSV -> new CsvSink(job, inputHasNulls, out, report);
      case JSONL -> new JsonLinesSink(job, out);
    };
  }
}
