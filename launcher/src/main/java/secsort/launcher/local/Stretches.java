package secsort.launcher.local;

import java.util.Arrays;
import secsort.sorter.Ranges;

/**
 * Joins the key ranges to stretches with about as many rows each, the same number of them for each
 * part. No key spans two.
 */
final class Stretches {
  /** The first range of each, and the number of ranges. */
  private final int[] starts;

  Stretches(Ranges ranges, int parts, long stretchBytes) {
    long total = ranges.totalRows();
    int count =
        parts
            * (int) (1 + Math.min(ranges.totalBytes() / stretchBytes, ranges.count() - 1L) / parts);
    starts = new int[count + 1];
    int found = 1;
    long before = 0;
    for (int range = 0; range < ranges.count(); range++) {
      long rows = ranges.rows(range);
      while (before > 0
          && ranges.borders().startsKey(range)
          && found < count
          && before + rows / 2.0 >= (double) total * found / count) {
        starts[found++] = range;
      }
      before += rows;
    }
    Arrays.fill(starts, found, starts.length, ranges.count());
  }

  int count() {
    return starts.length - 1;
  }

  /** Its first range, which is the one after the last of the stretch before. */
  int start(int stretch) {
    return starts[stretch];
  }
}
