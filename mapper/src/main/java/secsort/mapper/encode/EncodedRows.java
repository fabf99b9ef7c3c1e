package secsort.mapper.encode;

import secsort.core.bytes.ByteStringList;

/** The keys and entries of one batch. It is reused. */
public final class EncodedRows {
  private final ByteStringList keys = new ByteStringList(0, 0);
  private final ByteStringList tails = new ByteStringList(0, 0);
  private long[] ordinals = {};

  public void clear(int rows) {
    keys.clear();
    tails.clear();
    if (rows > ordinals.length) {
      ordinals = new long[2 * rows];
    }
  }

  public int size() {
    return keys.size();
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
