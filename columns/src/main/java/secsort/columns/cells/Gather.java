package secsort.columns.cells;

/**
 * Picks elements by their indexes. Each method returns the target, or a longer array in its place.
 */
public final class Gather {
  private Gather() {}

  /** The indexes from one up to another. */
  public static int[] range(int from, int to) {
    int[] indexes = new int[to - from];
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = from + i;
    }
    return indexes;
  }

  /**
   * The target may be the source. If indexes {@code repeat}, going backwards overwrites none too
   * soon.
   */
  static long[] longs(long[] source, int[] indexes, int count, boolean repeat, long[] target) {
    long[] picked = count > target.length ? new long[Math.min(2 * count, indexes.length)] : target;
    for (int i = 0; i < count; i++) {
      int at = repeat ? count - 1 - i : i;
      picked[at] = source[indexes[at]];
    }
    return picked;
  }

  /** As {@link #longs}. */
  static int[] ints(int[] source, int[] indexes, int count, boolean repeat, int[] target) {
    int[] picked = count > target.length ? new int[Math.min(2 * count, indexes.length)] : target;
    for (int i = 0; i < count; i++) {
      int at = repeat ? count - 1 - i : i;
      picked[at] = source[indexes[at]];
    }
    return picked;
  }
}
