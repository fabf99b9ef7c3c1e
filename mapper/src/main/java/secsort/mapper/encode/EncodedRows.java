package secsort.mapper.encode;

import org.jspecify.annotations.Nullable;
import secsort.core.bytes.ByteStringList;
import secsort.core.cells.CellText;
import secsort.core.cells.CellVector;

/** The keys and entries of one batch. It is reused. */
public final class EncodedRows {
  private final ByteStringList keys = new ByteStringList(0, 0);
  private final ByteStringList tails = new ByteStringList(0, 0);
  private long[] ordinals = {};

  private int[] selected = {};
  private int size;
  private ColumnSource.Cells[] keyCells = {};
  private @Nullable CellVector keyVector;

  /** Starts a batch of the source's rows. */
  void start(ColumnSource source) {
    clear();
    keyCells = source.key();
    keyVector = source.keyVector();
    int count = source.size();
    if (count > ordinals.length) {
      ordinals = new long[2 * count];
      selected = new int[ordinals.length];
    }
    System.arraycopy(source.rows(), 0, selected, 0, count);
    size = count;
  }

  public void clear() {
    keys.clear();
    tails.clear();
    size = 0;
  }

  public int size() {
    return size;
  }

  /** Which of the source's rows each is. */
  public int[] selected() {
    return selected;
  }

  /** Leaves only the first of the {@link #selected} rows. */
  public void keepFirst(int count) {
    size = count;
  }

  /** Spells each row's key, in {@link CellText}. */
  public ByteStringList keys() {
    return keysOf(selected, size);
  }

  /** Spells the keys of so many of the source's rows. The result is valid until the next call. */
  public ByteStringList keysOf(int[] rows, int count) {
    ColumnSource.Cells[] key = keyCells;
    keys.clear();
    for (int i = 0; i < count; i++) {
      key[0].addTo(keys.bytes(), rows[i]);
      for (int column = 1; column < key.length; column++) {
        keys.bytes().add(CellText.NEXT_CELL);
        key[column].addTo(keys.bytes(), rows[i]);
      }
      keys.finish();
    }
    return keys;
  }

  /** See {@link ColumnSource#keyVector}. */
  public @Nullable CellVector keyVector() {
    return keyVector;
  }

  public long[] ordinals() {
    return ordinals;
  }

  /** Whether any entry has a tail. If not, {@link #tails} may be short of strings. */
  public boolean hasTails() {
    return tails.bytes().length() > 0;
  }

  public ByteStringList tails() {
    return tails;
  }
}
