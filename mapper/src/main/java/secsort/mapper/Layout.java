package secsort.mapper;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.CommandLine;
import secsort.core.Delimiter;
import secsort.core.Job;
import secsort.core.Option;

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
    Piece piece = new Piece(source, 0, Piece.Origin.TO_END, file);
    return of(job, piece, Decoding.open(piece, job.input().charset()));
  }

  /** As above, and leaves the {@code text} where it was. */
  static @Nullable Layout of(Job job, Piece piece, InputStream text) throws IOException {
    text.mark(Integer.MAX_VALUE);
    Trial trial = new DelimiterChoice(job, piece, text).choose();
    List<String> header = List.of();
    if (job.input().header() && piece.offset() == 0) {
      text.reset();
      header =
          HeaderSearch.find(
                  job, piece, trial.delimiter(), reader(job, piece, text, trial.delimiter()))
              .cells();
    }
    text.reset();
    text.mark(0);
    if (trial.rows() == 0) {
      return null;
    }
    boolean splittable =
        Decoding.canSplit(job.input().charset()) && !trial.hasLineBreakInCell() && canPass(header);
    return new Layout(trial.delimiter(), trial.usualWidth(), header, splittable);
  }

  /** Refuses a later file that this layout's detected delimiter would misread. */
  public void confirm(Job job, String source, InputStream file) throws IOException {
    Piece piece = new Piece(source, 0, Piece.Origin.TO_END, file);
    InputStream text = Decoding.open(piece, job.input().charset());
    text.mark(Integer.MAX_VALUE);
    new DelimiterChoice(job, piece, text).confirm(delimiter);
  }

  static RowReader reader(Job job, Piece piece, InputStream text, Delimiter delimiter) {
    return new RowReader(
        new Lines(text, piece, job.input().charset()), delimiter, job.input().quotes(delimiter));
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

  static @Nullable Layout fromArguments(Job job, CommandLine line) {
    String width = line.last(Option.USUAL_WIDTH);
    Delimiter delimiter = job.input().delimiter();
    if (width == null || delimiter == null) {
      return null;
    }
    return new Layout(delimiter, Integer.parseInt(width), line.all(Option.HEADER_CELL), true);
  }
}
