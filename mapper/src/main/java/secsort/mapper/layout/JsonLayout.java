package secsort.mapper.layout;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Column;
import secsort.core.job.Job;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Status;
import secsort.mapper.encode.Header;
import secsort.mapper.input.FirstLines;
import secsort.mapper.input.Lines;
import secsort.mapper.input.Piece;
import secsort.mapper.rows.JsonRows;

/**
 * Tells JSON Lines by their first line, and finds the job's fields in their first hundred. Other
 * input never loads the parser.
 */
final class JsonLayout {
  private static final int LINES = 100;
  private static final int NAMES_SHOWN = 30;

  private JsonLayout() {}

  /** The names of the fields; null unless the sample is JSON Lines. */
  static @Nullable Set<String> fields(Job job, FirstLines sample) throws IOException {
    String start = sample.start(256).stripLeading();
    if (job.input().delimiter() != null || !start.startsWith("{")) {
      return null;
    }

    Set<String> names = new LinkedHashSet<>();
    Lines lines = sample.lines();
    for (int count = 0; count < LINES && lines.hasLine(); ) {
      if (!lines.skipEmpty()) {
        // A broken first line is a bad row like any other, if the job names fields and the second
        // is sound.
        if (!JsonRows.addNames(lines.bytes(), lines.rowStart(), lines.end(), names)
            && names.isEmpty()
            && (count > 0 || job.names().isEmpty())) {
          return null;
        }
        lines.accept(lines.end());
        count++;
      }
    }
    return names.isEmpty() ? null : names;
  }

  /**
   * The fields that the job reads, as the file spells them. Those that only its path has are left
   * out.
   */
  static List<String> columns(Job job, Piece piece, Set<String> fields) {
    Header seen = new Header(List.copyOf(fields));
    List<String> inPath = WantedNames.of(job, piece).optional();
    Set<String> columns = new LinkedHashSet<>();
    for (Column column : job.columns()) {
      List<Integer> matches = seen.columnsNamed(column.name());
      if (!column.isNamed()) {
        throw wrongCall(
            "this file is JSON Lines, whose columns have no numbers. Name fields with --key and"
                + " --sort.",
            fields,
            piece);
      } else if (!matches.isEmpty()) {
        columns.add(seen.cells().get(matches.get(0)));
      } else if (!inPath.contains(column.name())) {
        if (job.keyColumns().contains(column)) {
          throw wrongCall(
              "none of the first "
                  + LINES
                  + " lines has a field "
                  + Printable.quoted(column.name())
                  + ".",
              fields,
              piece);
        }
        columns.add(column.name());
      }
    }
    // A row needs a cell, even if the path has all that the job reads.
    return columns.isEmpty() ? List.of(seen.cells().get(0)) : List.copyOf(columns);
  }

  private static Failure wrongCall(String problem, Set<String> fields, Piece piece) {
    return new Failure(
        Status.WRONG_CALL,
        piece.place(0),
        problem
            + " The fields are "
            + String.join(", ", fields.stream().limit(NAMES_SHOWN).map(Printable::quoted).toList())
            + (fields.size() > NAMES_SHOWN ? " and more." : "."));
  }
}
