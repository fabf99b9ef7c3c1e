package secsort.mapper.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import secsort.core.bytes.LineWindow;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.RowLimit;
import secsort.mapper.rows.Row;

/** The lines of a piece's text: numbered, within the size limit, and valid in their charset. */
public final class Lines {

  private final LineWindow window;
  private final Piece piece;
  private final Charset charset;
  private final CharsetDecoder utf8 = UTF_8.newDecoder();
  private final CharBuffer decoded = CharBuffer.allocate(1024);
  private long number = 1;

  public Lines(InputStream text, Piece piece, Charset charset) {
    this.window = new LineWindow(text, piece.longestRow());
    this.piece = piece;
    this.charset = charset;
  }

  /** Reads a copy of the lines ahead, under their own numbers. */
  Lines replay(InputStream copy, Piece copied) {
    Lines again = new Lines(copy, copied, charset);
    again.number = number;
    return again;
  }

  LineWindow window() {
    return window;
  }

  /** Moves on to the first line that holds more than spaces and tabs. */
  void skipBlank() throws IOException {
    while (hasLine() && Row.skipBlanks(bytes(), rowStart(), end()) == end()) {
      accept(end(), true);
    }
  }

  public Piece piece() {
    return piece;
  }

  public boolean hasLine() throws IOException {
    return window.hasLine();
  }

  /** The current line's number. */
  public long number() {
    return number;
  }

  public byte[] bytes() {
    return window.bytes();
  }

  public int start() {
    return window.position();
  }

  /** As {@link #start}, past a byte-order mark. Concatenated files have them on any line. */
  public int rowStart() {
    byte[] bytes = window.bytes();
    int at = window.position();
    return bytes[at] == (byte) 0xEF && bytes[at + 1] == (byte) 0xBB && bytes[at + 2] == (byte) 0xBF
        ? at + 3
        : at;
  }

  public int end() {
    return window.lineEnd();
  }

  /** Checks the current line and moves on. Its bytes stay in place until {@link #hasLine}. */
  public void accept(int end, boolean knownAscii) {
    if (end - start() > piece.longestRow()) {
      throw Failure.badData(
          piece.place(number),
          "this row is over "
              + RowLimit.describe(piece.longestRow())
              + ". Shorten it, or check that the file is text with"
              + " line breaks.");
    }
    if (!knownAscii && !isValid(end)) {
      throw invalid(end);
    }
    window.advance(end);
    number++;
  }

  private boolean isValid(int end) {
    ByteBuffer line = ByteBuffer.wrap(bytes(), start(), end - start());
    boolean transcoded = !charset.equals(UTF_8);
    CoderResult result;
    do {
      result = utf8.reset().decode(line, decoded.clear(), true);
      for (int i = 0; transcoded && i < decoded.position(); i++) {
        if (decoded.get(i) == Decoding.INVALID) {
          return false;
        }
      }
    } while (result.isOverflow());
    return !result.isError();
  }

  private Failure invalid(int end) {
    String line =
        new String(bytes(), start(), end - start(), UTF_8).replace(Decoding.INVALID, '\ufffd');
    return Failure.badData(
        piece.place(number),
        Printable.quoted(line)
            + " has bytes that are not valid "
            + charset
            + ". Name the file's charset with --encoding, such as "
            + (line.contains("\0") ? "UTF-16." : "windows-1252 or GBK."));
  }
}
