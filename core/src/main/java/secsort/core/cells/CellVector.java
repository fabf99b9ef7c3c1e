package secsort.core.cells;

import org.jspecify.annotations.Nullable;
import secsort.core.bytes.ByteStringList;
import secsort.core.bytes.Bytes;
import secsort.core.types.ColumnType;

/**
 * One column's cells for the next rows. Its source appends to {@link #bytes} and finishes each;
 * rows count from the first that is left.
 */
public final class CellVector {
  /** A vector is filled with up to so many rows at a time, or until it holds its share of bytes. */
  public static final int ROWS = 2048;

  private final ColumnType type;
  private final ByteStringList cells = new ByteStringList(0, 0);
  private int first;

  /** Empty unless they are wanted. */
  private int[] codes = {};

  private int cellsWithCodes;
  private @Nullable CellDictionary dictionary;

  public CellVector(ColumnType type) {
    this.type = type;
  }

  public ColumnType type() {
    return type;
  }

  public Bytes bytes() {
    return cells.bytes();
  }

  public void finish() {
    cells.finish();
  }

  /** Finishes a cell that is that entry of the dictionary. */
  public void finish(CellDictionary source, int index) {
    dictionary = source;
    finishWithCode(index + 1);
  }

  public void addNull() {
    bytes().add(CellText.NULL);
    finishWithCode(CellDictionary.NULL);
  }

  private void finishWithCode(int code) {
    if (cellsWithCodes < codes.length) {
      codes[cellsWithCodes++] = code;
    }
    finish();
  }

  /** Its source must let it run empty before it takes cells from another dictionary. */
  public void keepCodes() {
    codes = new int[ROWS];
  }

  /** Null unless each of the cells has a {@link #code}. */
  public @Nullable CellDictionary dictionary() {
    return cellsWithCodes == cells.size() ? dictionary : null;
  }

  public int code(int row) {
    return codes[first + row];
  }

  public int size() {
    return cells.size() - first;
  }

  public byte[] array() {
    return cells.array();
  }

  public int start(int row) {
    return cells.start(first + row);
  }

  public int end(int row) {
    return cells.end(first + row);
  }

  public boolean isNull(int row) {
    return CellText.isNull(array(), start(row), end(row));
  }

  /** Forgets the first rows. */
  public void drop(int rows) {
    first += rows;
    if (first == cells.size()) {
      first = 0;
      cellsWithCodes = 0;
      cells.clear();
    }
  }
}
