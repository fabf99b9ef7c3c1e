package secsort.mapper.layout;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Job;
import secsort.core.job.Layout;
import secsort.core.report.Failure;
import secsort.core.report.Status;
import secsort.mapper.input.Decoding;
import secsort.mapper.input.FirstLines;
import secsort.mapper.input.Lines;
import secsort.mapper.rows.Batch;
import secsort.mapper.rows.DelimitedRows;
import secsort.mapper.rows.RowCursor;
import secsort.mapper.rows.RowSource;

/** Settles a {@link Layout} from the first lines of a piece, and reads rows by it. */
public final class LayoutFinder {
  /** A longer header is not passed on a command line; each file's mapper then reads its own. */
  private static final int LONGEST_PASSED_HEADER = 8000;

  private LayoutFinder() {}

  /** The layout of the lines, of which it consumes no row; null if they have none. */
  public static @Nullable Layout find(Job job, Lines lines) throws IOException {
    FirstLines sample = new FirstLines(lines);
    DelimiterFit fit = new DelimiterChoice(job, sample).choose();
    if (fit.rows() == 0 && sample.isWhole()) {
      return null;
    }
    Layout headless = new Layout(fit.delimiter(), fit.usualWidth(), List.of(), false);
    List<String> header = List.of();
    if (job.hasHeader() && lines.piece().offset() == 0) {
      Lines top = sample.lines();
      try {
        header =
            HeaderSearch.find(
                    job,
                    top.piece(),
                    fit.delimiter(),
                    new RowCursor(rows(job, headless, top), new Batch()))
                .cells();
      } catch (Failure e) {
        if (sample.isWhole() || e.status() != Status.UNSAFE_SPLIT) {
          throw e;
        }
        // The header lies beyond the sample, so each mapper has to find its file's.
        return headless;
      }
    }
    if (String.join(",", header).length() > LONGEST_PASSED_HEADER) {
      return headless;
    }
    return new Layout(
        fit.delimiter(),
        fit.usualWidth(),
        header,
        Decoding.canSplit(job.input().charset()) && !fit.hasLineBreakInCell());
  }

  /** Refuses a file that the layout's detected delimiter would misread. */
  public static void confirm(Job job, Layout layout, Lines lines) throws IOException {
    if (job.input().delimiter() == null) {
      new DelimiterChoice(job, new FirstLines(lines)).confirm(layout.delimiter());
    }
  }

  public static RowSource rows(Job job, Layout layout, Lines lines) {
    return new DelimitedRows(lines, layout.delimiter(), job.input().quotes(layout.delimiter()));
  }
}
