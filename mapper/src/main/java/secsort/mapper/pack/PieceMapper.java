package secsort.mapper.pack;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Job;
import secsort.core.job.SortColumn;
import secsort.core.report.Count;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Report;
import secsort.core.report.Status;
import secsort.mapper.encode.BadRowMessages;
import secsort.mapper.encode.Columns;
import secsort.mapper.encode.Header;
import secsort.mapper.encode.RowEncoder;
import secsort.mapper.input.FirstLines;
import secsort.mapper.input.Lines;
import secsort.mapper.input.Piece;
import secsort.mapper.layout.HeaderSearch;
import secsort.mapper.layout.Layout;
import secsort.mapper.rows.Row;
import secsort.mapper.rows.RowReader;

/** Sends each row of one piece to the sink, or accounts for it in the report. */
public final class PieceMapper {
  private final Job job;
  private final Piece piece;
  private final LineSink sink;
  private final Report report;
  private final Header header;
  private final Columns columns;
  private final RowEncoder encoder;
  private final BadRowMessages advice;
  private final int usualWidth;
  private final boolean watchesQuotes;
  private boolean atFirstRow;

  private PieceMapper(
      Job job, Layout layout, Header header, Piece piece, LineSink sink, Report report) {
    this.job = job;
    this.piece = piece;
    this.sink = sink;
    this.report = report;
    this.header = header;
    this.columns = new Columns(job, header, piece.place(0));
    this.encoder = new RowEncoder(job, columns);
    this.advice = new BadRowMessages(job, layout.delimiter(), columns);
    this.usualWidth = job.input().header() ? Integer.MAX_VALUE : layout.usualWidth();
    this.watchesQuotes = layout.delimiter().isTab() && job.input().quote() == null;
    this.atFirstRow = piece.offset() == 0 && !job.input().header();
  }

  /** Reads the piece to its end. Without a {@code settled} layout it finds its own. */
  public static void map(
      Job job, @Nullable Layout settled, Piece piece, LineSink sink, Report report)
      throws IOException {
    Lines lines = Layout.lines(job, piece);
    Layout layout = settled != null ? settled : Layout.of(job, new FirstLines(lines));
    if (layout == null) {
      return;
    }
    RowReader reader = Layout.reader(job, lines, layout.delimiter());
    List<String> names = layout.header();
    if (job.input().header() && piece.offset() == 0) {
      HeaderSearch top = HeaderSearch.find(job, piece, layout.delimiter(), reader);
      if (top.cells().isEmpty()) {
        return;
      }
      // The file's other pieces go by the settled header.
      if (piece.origin() == Piece.Origin.CUT && !top.cells().equals(names)) {
        throw new Failure(
            Status.UNSAFE_SPLIT,
            piece.place(0),
            "its header differs from the first file's. Give " + Piece.READ_UNSPLIT + ".");
      }
      names = top.cells();
      report.add(Count.TITLE_ROWS, top.titles());
    }
    PieceMapper mapper = new PieceMapper(job, layout, new Header(names), piece, sink, report);
    while (reader.next()) {
      mapper.map(reader.row());
    }
  }

  /** Hot. */
  private void map(Row row) {
    RowEncoder.Outcome outcome = encoder.encode(row);
    if (header.hasSameNamesAs(row)) {
      if (outcome != RowEncoder.Outcome.ENCODED || !sortsNumbersOrDates()) {
        passOverHeader(row);
        return;
      }
      if (header.hasSameOrderAs(row)) {
        warn(Count.ROWS_LIKE_HEADER, row);
      }
    }
    report.add(Count.ROWS_READ, 1);
    if (outcome == RowEncoder.Outcome.ENCODED) {
      sink.add(encoder.key(), encoder.entry());
      if (row.width() > usualWidth && row.filledWidth() > usualWidth) {
        warn(Count.WIDE_ROWS, row);
      }
      if (watchesQuotes
          && !row.isPlain()
          && (isQuoted(row, columns.key())
              || isQuoted(row, columns.sort())
              || isQuoted(row, columns.value()))) {
        warn(Count.ROWS_WITH_QUOTES, row);
      }
    } else {
      leaveOut(row, outcome);
    }
    atFirstRow = false;
  }

  private void passOverHeader(Row row) {
    if (!header.hasSameOrderAs(row)) {
      throw Failure.badData(
          piece.place(row.line()),
          advice.show(row)
              + " is the header with its columns in another order. Give files whose"
              + " headers differ as separate inputs, not concatenated.");
    }
    report.add(Count.REPEATED_HEADERS, 1);
    if (!sortsNumbersOrDates()) {
      warn(Count.HEADERS_LIKE_ROW, row);
    }
  }

  private boolean sortsNumbersOrDates() {
    return job.sort().stream().anyMatch(step -> step.type() != SortColumn.Type.TEXT);
  }

  private static boolean isQuoted(Row row, int[] indexes) {
    for (int column : indexes) {
      int last = row.end(column) - 1;
      if (row.bytes()[row.start(column)] == '"'
          && last > row.start(column)
          && row.bytes()[last] == '"') {
        return true;
      }
    }
    return false;
  }

  private void warn(Count count, Row row) {
    if (report.countForExample(count)) {
      report.addExample(new Report.Example(count, piece.place(row.line()), advice.show(row)));
    }
  }

  private void leaveOut(Row row, RowEncoder.Outcome outcome) {
    if (outcome == RowEncoder.Outcome.NO_KEY) {
      report.add(Count.ROWS_WITHOUT_KEY, 1);
    } else if (outcome == RowEncoder.Outcome.NO_VALUE) {
      report.add(Count.ROWS_WITHOUT_VALUE, 1);
    } else if (outcome == RowEncoder.Outcome.NUMBER_TOO_LONG) {
      int column = columns.sort()[encoder.faultyStep()];
      throw Failure.badData(
          piece.place(row.line()),
          columns.label(column)
              + " holds "
              + Printable.quoted(row.cell(column))
              + ", over the limit of 400 digits either side of the point. Sort it as :text, or"
              + " name it with --null.");
    } else if (!job.input().skipBadRows()) {
      throw Failure.badData(
          piece.place(row.line()),
          explain(row, outcome) + " To leave such rows out, give --skip-bad-rows.");
    } else if (report.countForExample(Count.BAD_ROWS)) {
      report.addExample(
          new Report.Example(Count.BAD_ROWS, piece.place(row.line()), explain(row, outcome)));
    }
  }

  private String explain(Row row, RowEncoder.Outcome outcome) {
    return switch (outcome) {
      case TOO_NARROW -> advice.tooNarrow(row, atFirstRow);
      case TOO_WIDE -> advice.tooWide(row);
      default -> advice.wrongType(row, encoder.faultyStep(), atFirstRow);
    };
  }
}
