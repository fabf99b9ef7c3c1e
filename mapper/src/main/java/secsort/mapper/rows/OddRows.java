package secsort.mapper.rows;

import java.io.IOException;
import secsort.core.report.Failure;
import secsort.core.report.ReadLimits;
import secsort.core.report.Status;
import secsort.mapper.input.InputLimits;
import secsort.mapper.input.Lines;
import secsort.mapper.input.Piece;

/** Reads any row of delimited text, however slowly, and knows what to say of a bad quote. */
abstract class OddRows {
  final Lines lines;

  /** Where the row that is being read began. */
  long firstLine;

  private long rowLength;

  OddRows(Lines lines) {
    this.lines = lines;
  }

  /** Adds the cells of the row that starts at the current line, and moves past it. */
  final void read(Batch batch) throws IOException {
    firstLine = lines.number();
    rowLength = 0;
    readCells(batch);
  }

  abstract void readCells(Batch batch) throws IOException;

  /**
   * Makes sure of a further line for the row, and returns where its text starts. {@code open} says
   * what carries the row on.
   */
  final int startLine(String open, String cure) throws IOException {
    if (!lines.hasLine()) {
      if (lines.piece().origin() == Piece.Origin.TO_END) {
        throw fault(open + " here and is never closed. " + cure);
      }
      throw new Failure(
          Status.UNSAFE_SPLIT,
          lines.piece().place(firstLine),
          open
              + " here and is not closed in this split. If cells hold line breaks, give "
              + Piece.READ_UNSPLIT
              + " to read files whole.");
    }
    boolean continued = lines.number() > firstLine;
    int start = continued ? lines.start() : lines.rowStart();
    rowLength += lines.end() - start + (continued ? 1 : 0);
    if (continued && rowLength > lines.piece().longestRow()) {
      ReadLimits limits = lines.piece().limits();
      throw new Failure(
          limits.statusOfLongRow(),
          lines.piece().place(firstLine),
          open + " here and is not closed within " + limits.describeRowLimit() + ". " + cure);
    }
    lines.piece().memory().reserveForRow(rowLength);
    return start;
  }

  /** As {@link #startLine}, for a row whose quote may be open. */
  final int startLineInQuotes() throws IOException {
    return startLine("a quote opens", "Close it" + quoteCure());
  }

  final void requireNarrow(int cells) {
    if (cells > lines.piece().limits().mostColumns()) {
      throw InputLimits.wideRow(lines.piece(), firstLine);
    }
  }

  final Failure textAfterQuote() {
    long lastLine = lines.number() - 1;
    return fault(
        (lastLine == firstLine
                ? "text follows a cell's closing quote. Double each quote inside a quoted cell"
                : "a quote opens here and is not closed before the next one, on line "
                    + lastLine
                    + ". Close it")
            + quoteCure());
  }

  /** The end of a message on bad quoting. */
  String quoteCure() {
    return ", or give --no-quote if quotes are plain text.";
  }

  final Failure fault(String text) {
    return Failure.badData(lines.piece().place(firstLine), text);
  }
}
