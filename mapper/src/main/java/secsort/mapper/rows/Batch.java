package secsort.mapper.rows;

import java.util.Arrays;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;

/**
 * Up to a few thousand rows: their UTF-8 in one array, and where each cell is. It is reused. Rows
 * and columns count from 0.
 */
public final class Batch {
  /** Both bounds of a cell that has no value. No other cell starts here. */
  public static final int NULL = 0;

  public final Bytes text = new Bytes();

  /** The start and the end of each cell. */
  private int[] bounds = new int[64];

  /** For each row, and one more, where its cells start in {@link #bounds}. */
  private int[] firstBounds = new int[17];

  private long[] lines = new long[16];
  private int boundCount;
  private int rows;

  /** False only if no cell holds a double quote. */
  boolean hasQuotes;

  public Batch() {
    clear();
  }

  public void clear() {
    text.setLength(NULL + 1);
    boundCount = 0;
    firstBounds[0] = 0;
    rows = 0;
    hasQuotes = false;
  }

  /** Adds a cell to the row that is being read. */
  void addCell(int start, int end) {
    if (boundCount == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * boundCount);
    }
    bounds[boundCount] = start;
    bounds[boundCount + 1] = end;
    boundCount += 2;
  }

  /** Adds a cell with a copy of the text. */
  void addCell(String cell) {
    int start = text.length();
    text.add(Bytes.of(cell));
    addCell(start, text.length());
  }

  /** Forgets the cells of the row that is being read. */
  void cancelRow() {
    boundCount = firstBounds[rows];
  }

  /** Ends the row that began on that line. One without any content is dropped. */
  void endRow(long line) {
    int filled = firstBounds[rows];
    while (filled < boundCount && bounds[filled] == bounds[filled + 1]) {
      filled += 2;
    }
    if (filled == boundCount) {
      cancelRow();
      return;
    }
    if (rows == lines.length) {
      lines = Arrays.copyOf(lines, 2 * rows);
      firstBounds = Arrays.copyOf(firstBounds, 2 * rows + 1);
    }
    lines[rows] = line;
    firstBounds[++rows] = boundCount;
  }

  /** Adds a copy of another batch's row. */
  public void add(Row row) {
    for (String cell : row.cells()) {
      addCell(cell);
    }
    endRow(row.line());
  }

  /** Forgets the first rows. */
  void dropFirst(int count) {
    rows -= count;
    System.arraycopy(lines, count, lines, 0, rows);
    System.arraycopy(firstBounds, count, firstBounds, 0, rows + 1);
  }

  public int rows() {
    return rows;
  }

  /** The array of all cells, fit for {@link EightBytes}. */
  public byte[] bytes() {
    return text.array();
  }

  public int width(int row) {
    return (firstBounds[row + 1] - firstBounds[row]) >> 1;
  }

  public int start(int row, int column) {
    return bounds[firstBounds[row] + 2 * column];
  }

  public int end(int row, int column) {
    return bounds[firstBounds[row] + 2 * column + 1];
  }

  public long line(int row) {
    return lines[row];
  }

  public boolean isAscii() {
    return EightBytes.isAscii(text.array(), 0, text.length());
  }

  public boolean mayHoldQuotes() {
    return hasQuotes;
  }
}
