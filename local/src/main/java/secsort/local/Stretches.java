package secsort.local;

import java.util.Arrays;
import secsort.sorter.Ranges;

/**
 * Joins the key ranges to stretches with about as many rows each, the same number of them for each
 * part. No key spans two.
 */
final class Stretches {
  /** The first range of each, and the number of ranges. */
  private final int[] starts;

  /** The most stretches' worth of rows that one has. */
  private int widest;

  Stretches(Ranges ranges, int parts, long stretchBytes) {
    long total = ranges.totalRows();
    int count =
        parts
            * (int) (1 + Math.min(ranges.totalBytes() / stretchBytes, ranges.count() - 1L) / parts);
    starts = new int[count + 1];
    int found = 1;
    long before = 0;
    long inStretch = 0;
    for (int range = 0; range < ranges.count(); range++) {
      long rows = ranges.rows(range);
      while (before > 0
          && ranges.borders().startsKey(range)
          && found < count
          && before + rows / 2.0 >= (double) total * found / count) {
        starts[found++] = range;
      }
      before += rows;
      inStretch = (starts[found - 1] == range ? 0 : inStretch) + rows;
      widest = (int) Math.max(widest, inStretch * count / Math.max(1, total));
    }
    Arrays.fill(starts, found, starts.length, ranges.count());
  }

  /** While one thread has a hot key's stretch, another can do so many others. */
  int doneMeanwhile() {
    return widest;
  }

  int count() {
    return starts.length - 1;
  }

  /** Its first range, which is the one after the last of the stretch before. */
  int start(int stretch) {
    return starts[stretch];
  }
}
