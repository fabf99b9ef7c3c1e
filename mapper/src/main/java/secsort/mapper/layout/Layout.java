package secsort.mapper.layout;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.job.Delimiter;
import secsort.core.job.Job;
import secsort.core.report.Failure;
import secsort.core.report.RowLimit;
import secsort.core.report.Status;
import secsort.mapper.input.Decoding;
import secsort.mapper.input.FirstLines;
import secsort.mapper.input.Lines;
import secsort.mapper.input.Piece;
import secsort.mapper.rows.RowReader;

/**
 * What the first rows of the input settle for all of it.
 *
 * @param usualWidth the number of columns that most of those rows have
 * @param header its cells, or none
 * @param splittable false if a file cannot be cut at any LF, or is known to be a poor risk
 */
public record Layout(Delimiter delimiter, int usualWidth, List<String> header, boolean splittable) {
  /** A longer header is not passed on a command line; each file's mapper then reads its own. */
  private static final int LONGEST_PASSED_HEADER = 8000;

  /** Settles the layout from a whole file; null if it has no rows. */
  public static @Nullable Layout of(Job job, String source, InputStream file) throws IOException {
    return of(job, sample(job, source, file));
  }

  private static FirstLines sample(Job job, String source, InputStream file) throws IOException {
    return new FirstLines(
        lines(job, new Piece(source, 0, Piece.Origin.TO_END, file, RowLimit.HIGHEST)));
  }

  public static Lines lines(Job job, Piece piece) throws IOException {
    return new Lines(Decoding.open(piece, job.input().charset()), piece, job.input().charset());
  }

  /** As above, from the top of a piece. */
  public static @Nullable Layout of(Job job, FirstLines sample) throws IOException {
    DelimiterFit trial = new DelimiterChoice(job, sample).choose();
    if (trial.rows() == 0 && sample.isWhole()) {
      return null;
    }
    List<String> header = List.of();
    if (job.input().header() && sample.piece().offset() == 0) {
      Lines lines = sample.lines();
      try {
        header =
            HeaderSearch.find(
                    job, lines.piece(), trial.delimiter(), reader(job, lines, trial.delimiter()))
                .cells();
      } catch (Failure e) {
        if (sample.isWhole() || e.status() != Status.UNSAFE_SPLIT) {
          throw e;
        }
        // The header lies beyond the sample, so each mapper has to find its file's.
        return new Layout(trial.delimiter(), trial.usualWidth(), header, false);
      }
    }
    boolean splittable =
        Decoding.canSplit(job.input().charset()) && !trial.hasLineBreakInCell() && canPass(header);
    return new Layout(trial.delimiter(), trial.usualWidth(), header, splittable);
  }

  /** Refuses a later file that this layout's detected delimiter would misread. */
  public void confirm(Job job, String source, InputStream file) throws IOException {
    new DelimiterChoice(job, sample(job, source, file)).confirm(delimiter);
  }

  public static RowReader reader(Job job, Lines lines, Delimiter delimiter) {
    return new RowReader(lines, delimiter, job.input().quotes(delimiter));
  }

  private static boolean canPass(List<String> header) {
    return String.join(Option.HEADER_CELL.toString(), header).length() <= LONGEST_PASSED_HEADER;
  }

  /** The options by which the launcher hands the layout to its mappers. */
  public List<String> toArguments() {
    List<String> arguments = new ArrayList<>();
    arguments.add(Option.DELIMITER.with(delimiter));
    arguments.add(Option.USUAL_WIDTH.with(usualWidth));
    for (String cell : canPass(header) ? header : List.<String>of()) {
      arguments.add(Option.HEADER_CELL.with(cell));
    }
    return arguments;
  }

  public static @Nullable Layout fromArguments(Job job, CommandLine line) {
    String width = line.last(Option.USUAL_WIDTH);
    Delimiter delimiter = job.input().delimiter();
    if (width == null || delimiter == null) {
      return null;
    }
    return new Layout(delimiter, Integer.parseInt(width), line.all(Option.HEADER_CELL), true);
  }
}
