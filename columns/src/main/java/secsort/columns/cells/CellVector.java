package secsort.columns.cells;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import secsort.base.bytes.Bytes;
import secsort.columns.types.ColumnType;

/**
 * One column's cells for some rows, in one of two forms. Any cell has the form of bytes, as {@link
 * CellText}. Numbers may have the form of longs instead: the integer of a type that {@link
 * ColumnType#isStoredAsInteger has one}, or in a column of text the exact {@link Ordinals ordinal}
 * of a number in its canonical spelling.
 *
 * <p>A vector turns to bytes when it is given a cell that is no long. A reader either handles both
 * forms, or calls {@link #toBytes} first.
 */
public final class CellVector {
  /** A vector is filled with up to so many rows at a time, or until it holds its share of bytes. */
  public static final int ROWS = 2048;

  // A job may have tens of thousands of vectors, most of which use few of their arrays.
  private static final Bytes NO_BYTES = new Bytes();
  private static final int[] NO_INTS = {};
  private static final long[] NO_LONGS = {};

  private final ColumnType type;
  private final boolean hasIntegers;
  private final boolean isText;
  private Bytes own = NO_BYTES;

  /** Another's array that holds the cells; null if {@link #own} does. */
  private byte @Nullable [] viewed;

  private int ownEnd;
  private int[] starts = NO_INTS;
  private int[] ends = NO_INTS;
  private long[] longs = NO_LONGS;

  private final RowFlags flags = new RowFlags();
  private boolean isLongs;
  private int size;

  public CellVector(ColumnType type) {
    this.type = type;
    this.isText = type.isOwnSpelling();
    this.hasIntegers = type.isStoredAsInteger();
  }

  public ColumnType type() {
    return type;
  }

  public boolean hasIntegers() {
    return hasIntegers;
  }

  public boolean isText() {
    return isText;
  }

  public int size() {
    return size;
  }

  public boolean isLongs() {
    return isLongs;
  }

  /** By row, in the form of longs. That of a null is 0. */
  public long[] longs() {
    return longs;
  }

  /** The array of all cells in the form of bytes, fit for {@link EightBytes}. */
  public byte[] array() {
    assert !isLongs;
    return viewed != null ? viewed : own.array();
  }

  public int start(int row) {
    return starts[row];
  }

  public int end(int row) {
    return ends[row];
  }

  public boolean isNull(int row) {
    return isLongs
        ? flags.has(row, RowFlags.NULL)
        : CellText.isNull(array(), starts[row], ends[row]);
  }

  /** Whether it is in the form of longs, and sure to have no null. */
  public boolean isDense() {
    return isLongs && flags.isEmpty();
  }

  /** Whether the cell's text is JSON that stands outside quotes, such as a number. */
  public boolean isLiteral(int row) {
    return flags.has(row, RowFlags.LITERAL);
  }

  public void setLiteral(int row) {
    flags.set(row, RowFlags.LITERAL);
  }

  public void clear() {
    flags.clear();
    isLongs = false;
    viewed = null;
    if (own != NO_BYTES) {
      own.clear();
    }
    ownEnd = 0;
    size = 0;
  }

  /** Where to append the next cell, which {@link #finish} ends. */
  public Bytes bytes() {
    if (isLongs || viewed != null || own == NO_BYTES) {
      takeOwnership();
    }
    return own;
  }

  public void finish() {
    reserveBounds(size + 1);
    starts[size] = ownEnd;
    ownEnd = own.length();
    ends[size++] = ownEnd;
  }

  /** Says where in its {@link #bytes} a cell will be that comes so many rows after the next. */
  public void setAhead(int rows, int start, int end) {
    reserveBounds(size + rows + 1);
    set(size + rows, start, end);
  }

  /** Ends so many such cells at once. There may be other bytes between them. */
  public void finishAhead(int rows) {
    size += rows;
    ownEnd = own.length();
  }

  /** The bytes that it has copied. */
  public int ownBytes() {
    return own.length();
  }

  public void addLong(long number) {
    if (isLongs || size == 0) {
      appendLongs(1)[size - 1] = number;
    } else {
      addAsCell(number, bytes());
      finish();
    }
  }

  public void addNull() {
    if (isLongs || (size == 0 && hasIntegers)) {
      addLong(0);
      flags.set(size - 1, RowFlags.NULL);
    } else {
      bytes().add(CellText.NULL);
      finish();
    }
  }

  /** Appends a copy of another's cell. */
  public void add(CellVector source, int row) {
    if (source.isNull(row)) {
      addNull();
    } else if (source.isLongs) {
      addLong(source.longs[row]);
    } else {
      bytes().add(source.array(), source.starts[row], source.ends[row]);
      finish();
    }
    if (source.isLiteral(row)) {
      setLiteral(size - 1);
    }
  }

  /**
   * Adds so many rows to a vector that is empty or has only longs and nulls. The caller sets them
   * in the array.
   */
  public long[] appendLongs(int count) {
    if (size > 0 && !toLongs()) {
      throw new IllegalStateException("a cell is no long");
    }
    if (size + count > longs.length) {
      longs = Arrays.copyOf(longs, Math.max(size + count, 2 * size));
    }
    isLongs = true;
    size += count;
    return longs;
  }

  /**
   * Makes it so many cells of another's array, which stays in use. The caller {@link #set}s each.
   */
  public void view(byte[] array, int rows) {
    clear();
    reserveBounds(rows);
    viewed = array;
    size = rows;
  }

  public void set(int row, int start, int end) {
    starts[row] = start;
    ends[row] = end;
  }

  private void reserveBounds(int rows) {
    if (rows > starts.length) {
      starts = Arrays.copyOf(starts, Math.max(rows, 2 * starts.length));
      ends = Arrays.copyOf(ends, starts.length);
    }
  }

  /** Appends the row's cell in the form of bytes. */
  public void addCellTo(Bytes out, int row) {
    if (!isLongs) {
      out.add(array(), starts[row], ends[row]);
    } else if (flags.has(row, RowFlags.NULL)) {
      out.add(CellText.NULL);
    } else {
      addAsCell(longs[row], out);
    }
  }

  private void addAsCell(long number, Bytes out) {
    if (hasIntegers) {
      IntegerCells.add(number, out);
    } else {
      Ordinals.addCell(number, out);
    }
  }

  public CellVector toBytes() {
    if (isLongs) {
      takeOwnership();
    }
    return this;
  }

  private void takeOwnership() {
    reserveBounds(size);
    own = own == NO_BYTES ? new Bytes() : own;
    own.clear();
    for (int row = 0; row < size; row++) {
      int start = own.length();
      addCellTo(own, row);
      set(row, start, own.length());
    }
    ownEnd = own.length();
    isLongs = false;
    viewed = null;
  }

  /** Turns the integers of its type into longs if all fit, and tells whether it has longs now. */
  public boolean toLongs() {
    if (isLongs || !hasIntegers) {
      return isLongs;
    }
    if (size > longs.length) {
      longs = new long[starts.length];
    }
    byte[] cells = array();
    for (int row = 0; row < size; row++) {
      int at = starts[row];
      if (cells[at] == CellText.NULL) {
        longs[row] = 0;
        flags.set(row, RowFlags.NULL);
      } else if (IntegerCells.fitsLong(cells, at)) {
        longs[row] = IntegerCells.toLong(cells, at);
      } else {
        return false;
      }
    }
    isLongs = true;
    return true;
  }

  /**
   * Makes it those rows of the source, whose bytes stay in use. The rows must not fall. The source
   * may be this vector, if they leave rows out or else repeat rows, but not both.
   */
  public void gather(CellVector source, int[] rows, int count) {
    boolean grows = count > source.size;
    if (source != this) {
      clear();
      isLongs = source.isLongs;
      viewed = isLongs ? null : source.array();
    }
    if (isLongs) {
      longs = Gather.longs(source.longs, rows, count, grows, longs);
    } else {
      starts = Gather.ints(source.starts, rows, count, grows, starts);
      ends = Gather.ints(source.ends, rows, count, grows, ends);
    }
    flags.gather(source.flags, rows, count);
    size = count;
  }

  /** Forgets the first rows. */
  public void drop(int rows) {
    gather(this, Gather.range(rows, size), size - rows);
    if (size == 0) {
      clear();
    }
  }

  /** About the heap that it takes. */
  public long retainedBytes() {
    return 200 + own.array().length + size + (long) Long.BYTES * (longs.length + starts.length);
  }
}
