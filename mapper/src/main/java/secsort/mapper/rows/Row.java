package secsort.mapper.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import secsort.core.bytes.Bytes;

/** The cells of one row, as ranges of an array of UTF-8. It is reused, and columns count from 0. */
public final class Row {
  private byte[] bytes = {};
  private int[] bounds = new int[32];
  private int width;
  private long line;
  private boolean plain;

  /** A row with its own copy of the cells. */
  public static Row of(List<String> cells, long line) {
    Row row = new Row();
    Bytes text = new Bytes();
    for (String cell : cells) {
      int start = text.length();
      text.add(Bytes.of(cell));
      row.add(start, text.length());
    }
    row.complete(text.array(), line, false);
    return row;
  }

  public void clear() {
    width = 0;
  }

  public void add(int start, int end) {
    if (2 * width == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * width] = start;
    bounds[2 * width + 1] = end;
    width++;
  }

  /**
   * Says where the cells are, and whether they are known to be printable ASCII with no blank or
   * quote.
   */
  void complete(byte[] array, long firstLine, boolean knownPlain) {
    bytes = array;
    line = firstLine;
    plain = knownPlain;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int start(int column) {
    return bounds[2 * column];
  }

  public int end(int column) {
    return bounds[2 * column + 1];
  }

  public boolean isEmpty(int column) {
    return start(column) == end(column);
  }

  public int width() {
    return width;
  }

  /** The width without the empty cells at the end. */
  public int filledWidth() {
    int filled = width;
    while (filled > 0 && isEmpty(filled - 1)) {
      filled--;
    }
    return filled;
  }

  public long line() {
    return line;
  }

  public boolean isPlain() {
    return plain;
  }

  public String cell(int column) {
    return new String(bytes, start(column), end(column) - start(column), UTF_8);
  }

  public List<String> cells() {
    List<String> cells = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      cells.add(cell(column));
    }
    return cells;
  }

  /** What a cell loses at its edges. */
  public static boolean isBlank(byte b) {
    return b == ' ' || b == '\t';
  }

  /** The index of the range's first byte that is no blank, or {@code to}. */
  public static int skipBlanks(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isBlank(bytes[at])) {
      at++;
    }
    return at;
  }

  /** The index after the range's last byte that is no blank, or {@code from}. */
  public static int dropBlanks(byte[] bytes, int from, int to) {
    int at = to;
    while (at > from && isBlank(bytes[at - 1])) {
      at--;
    }
    return at;
  }
}
