package secsort.mapper.encode;

import secsort.core.bytes.ByteStringList;

/** The keys and entries of one batch. It is reused. */
public final class EncodedRows {
  private final ByteStringList keys = new ByteStringList(0, 0);
  private final ByteStringList tails = new ByteStringList(0, 0);
  private long[] ordinals = {};

  private int[] selected = {};
  private int size;

  /** Starts a batch of those of a source's rows. */
  void start(int[] rows, int count) {
    clear();
    if (count > ordinals.length) {
      ordinals = new long[2 * count];
      selected = new int[ordinals.length];
    }
    System.arraycopy(rows, 0, selected, 0, count);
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

  /** Leaves only the first of the {@link #selected} rows. The {@link #keys} stay those of all. */
  public void keepFirst(int count) {
    size = count;
  }

  /** In {@link CellText}. */
  public ByteStringList keys() {
    return keys;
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
