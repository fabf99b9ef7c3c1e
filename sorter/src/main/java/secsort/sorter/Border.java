package secsort.sorter;

import secsort.base.bytes.EightBytes;

/**
 * The least {@link StoredRow sort string} of a range.
 *
 * @param bytes its first {@code length} are the string; it is fit for {@link EightBytes}
 * @param splitsKey whether the range before may have rows of the same key
 */
@SuppressWarnings("ArrayRecordComponent") // Borders share the array of a long row.
record Border(byte[] bytes, int length, boolean splitsKey) implements Comparable<Border> {
  int compareTo(byte[] other, int from, int to) {
    return EightBytes.compare(bytes, 0, length, other, from, to);
  }

  @Override
  public int compareTo(Border other) {
    return compareTo(other.bytes, 0, other.length);
  }
}
