package secsort.mapper.rows;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.job.Delimiter;
import secsort.mapper.input.Blanks;
import secsort.mapper.input.Lines;

/**
 * Rows with backslash escapes. Without quoting they are those of database dumps; with it, only
 * {@code \"} and {@code \\} inside quotes, as Spark writes them. commons-csv's escapes are neither.
 */
final class EscapedRows extends OddRows {
  private static final String LETTERS = "tnrbfv0";
  private static final String CONTROLS = "\t\n\r\b\f\13\0";

  private final Bytes separator;
  private final boolean blanks;
  private final boolean quotes;
  private byte[] bytes = {};
  private int at;
  private int end;

  EscapedRows(Lines lines, Delimiter delimiter, boolean quotes) {
    super(lines);
    this.separator = Bytes.of(delimiter.text());
    this.blanks = delimiter.isBlanks();
    this.quotes = quotes;
  }

  @Override
  void readCells(Batch batch) throws IOException {
    takeLine(startLineInQuotes());
    // PostgreSQL ends its data so.
    if (!quotes && end - at == 2 && bytes[at] == '\\' && bytes[at + 1] == '.') {
      return;
    }
    while (true) {
      skipBlanks();
      if (quotes && bytes[at] == '"') {
        readQuoted(batch);
      } else if (!blanks || at < end) {
        readPlain(batch);
      }
      if (at == end) {
        return;
      }
      at += separator.length();
    }
  }

  private void takeLine(int start) {
    bytes = lines.bytes();
    at = start;
    end = lines.end();
    lines.accept(end);
  }

  private void skipBlanks() {
    while (at < end && Blanks.includes(bytes[at]) && (blanks || !isSeparator(at))) {
      at++;
    }
  }

  private boolean isSeparator(int index) {
    return blanks
        ? Blanks.includes(bytes[index])
        : separator.matches(bytes, index, Math.min(index + separator.length(), end));
  }

  private void readPlain(Batch batch) throws IOException {
    Bytes text = batch.text;
    int start = text.length();
    int kept = start;
    boolean startsAsNull = !quotes && bytes[at] == '\\' && bytes[at + 1] == 'N';
    while (at < end && !isSeparator(at)) {
      byte b = bytes[at++];
      if (b == '\\' && !quotes) {
        readEscape(text);
      } else {
        text.add(b);
      }
      kept = Blanks.includes(b) ? kept : text.length();
    }
    boolean isNull = startsAsNull && kept == start + 1;
    batch.addCell(isNull ? Batch.NULL : start, isNull ? Batch.NULL : kept);
  }

  private void readEscape(Bytes text) throws IOException {
    if (at == end) {
      text.add('\n');
      takeLine(
          startLine(
              "a backslash carries the row on", "Remove the backslash, or leave out --escape."));
    } else if (!blanks && isSeparator(at)) {
      text.add(separator);
      at += separator.length();
    } else {
      int letter = LETTERS.indexOf(bytes[at]);
      text.add(letter < 0 ? bytes[at] : CONTROLS.charAt(letter));
      at++;
    }
  }

  private void readQuoted(Batch batch) throws IOException {
    Bytes text = batch.text;
    int start = text.length();
    at++;
    while (bytes[at] != '"' || bytes[at + 1] == '"') {
      if (at == end) {
        text.add('\n');
        takeLine(startLineInQuotes());
      } else {
        boolean pair =
            bytes[at] == '"'
                || (bytes[at] == '\\' && (bytes[at + 1] == '"' || bytes[at + 1] == '\\'));
        at += pair ? 2 : 1;
        text.add(bytes[at - 1]);
      }
    }
    batch.addCell(start, text.length());
    at++;
    if (!blanks) {
      skipBlanks();
    }
    if (at < end && !isSeparator(at)) {
      throw textAfterQuote();
    }
  }
}
