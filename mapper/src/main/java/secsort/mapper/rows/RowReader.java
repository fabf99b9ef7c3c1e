package secsort.mapper.rows;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.EightBytes;
import secsort.core.job.Delimiter;
import secsort.mapper.input.Lines;

/**
 * Reads rows. Hot. {@link CsvRows} defines what a row is; this class splits the ordinary ones
 * itself, in place, and leaves it the rest: line breaks in cells, doubled or stray quotes.
 */
public final class RowReader {
  private final Lines lines;
  private final Delimiter delimiter;
  private final boolean quotes;
  private final boolean blanks;
  private final int separator;
  private final Row row = new Row();
  private @Nullable CsvRows csv;

  public RowReader(Lines lines, Delimiter delimiter, boolean quotes) {
    this.lines = lines;
    this.delimiter = delimiter;
    this.quotes = quotes;
    this.blanks = delimiter.isBlanks();
    this.separator = delimiter.text().charAt(0);
  }

  /** The row that {@link #next} fills. */
  public Row row() {
    return row;
  }

  /** Reads the next row that has a filled cell, and tells whether there was one. */
  public boolean next() throws IOException {
    while (lines.hasLine()) {
      if (separator > Byte.MAX_VALUE || !splitInPlace()) {
        if (csv == null) {
          csv = new CsvRows(lines, delimiter, quotes);
        }
        csv.read(row);
      }
      if (row.filledWidth() > 0) {
        return true;
      }
    }
    return false;
  }

  /** Splits the current line, or returns false without having consumed it. */
  private boolean splitInPlace() {
    byte[] bytes = lines.bytes();
    int start = lines.rowStart();
    boolean ascii = true;
    boolean plain = true;
    boolean inQuotes = false;
    row.clear();
    for (int at = nextOfNote(bytes, start); ; at = nextOfNote(bytes, at + 1)) {
      byte b = bytes[at];
      if (b == '"' && quotes) {
        if (inQuotes ? !endsCell(bytes[at + 1]) : at != start) {
          return false;
        }
        if (!inQuotes) {
          inQuotes = true;
          continue;
        }
        row.add(start + 1, at++);
        inQuotes = false;
      } else if (inQuotes ? endsLine(b) : endsCell(b)) {
        if (inQuotes) {
          return false;
        }
        addCell(bytes, start, at, plain);
      } else {
        plain &= b > '"';
        ascii &= b >= 0;
        while (b < 0 && bytes[at + 1] < 0) {
          at++;
        }
        continue;
      }
      if (endsLine(bytes[at])) {
        row.complete(bytes, lines.number(), plain);
        lines.accept(at, ascii);
        return true;
      }
      start = at + 1;
    }
  }

  /** Finds the next separator, quote, blank, control or non-ASCII byte. Every line ends in one. */
  private int nextOfNote(byte[] bytes, int from) {
    for (int at = from; ; at += 8) {
      long word = EightBytes.get(bytes, at);
      long marks =
          EightBytes.markBelow(word, '"' + 1)
              | EightBytes.markEqual(word, separator)
              | EightBytes.markHigh(word);
      if (marks != 0) {
        return at + EightBytes.first(marks);
      }
    }
  }

  private boolean endsCell(byte b) {
    return b == separator || endsLine(b) || (blanks && b == '\t');
  }

  private static boolean endsLine(byte b) {
    return b == '\n' || b == '\r';
  }

  private void addCell(byte[] bytes, int from, int to, boolean plain) {
    if (blanks && from == to) {
      return;
    }
    int start = plain ? from : Row.skipBlanks(bytes, from, to);
    row.add(start, plain ? to : Row.dropBlanks(bytes, start, to));
  }
}
