package secsort.mapper.pack;

import java.util.Arrays;
import secsort.core.cells.Ordinals;
import secsort.core.job.Job;
import secsort.core.job.MapSideLimit;
import secsort.mapper.encode.EncodedRows;

/**
 * The least few ordinals of each key in a buffer. A row with a greater one than all of these is
 * past {@code --limit}, and need not be kept.
 */
final class TopNThresholds {
  /** Each key pays for all of its places, used or not. */
  static final int LARGEST_LIMIT = 8;

  private final int limit;

  /** For each key: how many rows were turned away, and then its ordinals, the greatest first. */
  private long[] slots = {};

  TopNThresholds(int limit) {
    this.limit = limit;
  }

  /**
   * How many it has to keep of each key; 0 if the job's rows cannot be turned away so. Under {@code
   * --distinct} the first ones may all be one value.
   */
  static int limitFor(Job job) {
    MapSideLimit cut = MapSideLimit.of(job);
    return cut.limit() <= LARGEST_LIMIT && !cut.distinct() && job.sort().get(0).type().isNumeric()
        ? (int) cut.limit()
        : 0;
  }

  /**
   * Keeps the rows that may yet be among their key's first, in the list and in the array of their
   * keys' numbers.
   */
  void screen(EncodedRows rows, int[] numbers, int keys) {
    reserve(keys);
    long[] ordinals = rows.ordinals();
    int[] selected = rows.selected();
    int count = 0;
    for (int i = 0; i < rows.size(); i++) {
      int isPast = turnAwayIfPast(numbers[i], ordinals[i]);
      numbers[count] = numbers[i];
      ordinals[count] = ordinals[i];
      selected[count] = selected[i];
      count += 1 - isPast;
    }
    for (int i = 0; i < count; i++) {
      admit(numbers[i] * (limit + 1) + 1, ordinals[i]);
    }
    rows.keepFirst(count);
  }

  /**
   * Lists those of a range of earlier rows that are not past the limit by now, and returns their
   * number.
   */
  int listStaying(int[] keys, long[] ordinals, int from, int to, int[] staying) {
    int count = 0;
    for (int i = from; i < to; i++) {
      // A stored row's ordinal may be above the one that it was admitted by, for its spelling.
      int isPast = turnAwayIfPast(keys[i], Ordinals.leastOfStep(ordinals[i]));
      staying[count] = i;
      count += 1 - isPast;
    }
    return count;
  }

  /** Returns 1 if it is, else 0. Without a branch, the cache misses of a loop overlap. */
  private int turnAwayIfPast(int key, long ordinal) {
    int at = key * (limit + 1);
    int isPast = ordinal > slots[at + 1] ? 1 : 0;
    slots[at] += isPast;
    return isPast;
  }

  /** About how many rows of so many keys are not past the limit. */
  long rowsWanted(int keys) {
    return (long) limit * keys;
  }

  private void admit(int first, long ordinal) {
    if (ordinal < slots[first]) {
      int at = first;
      for (; at + 1 < first + limit && slots[at + 1] > ordinal; at++) {
        slots[at] = slots[at + 1];
      }
      slots[at] = ordinal;
    }
  }

  private void reserve(int keys) {
    int known = slots.length;
    if (keys * (limit + 1) > known) {
      slots = Arrays.copyOf(slots, (keys + keys / 2) * (limit + 1));
      for (int at = known; at < slots.length; at += limit + 1) {
        Arrays.fill(slots, at + 1, at + 1 + limit, Long.MAX_VALUE);
      }
    }
  }

  long turnedAway(int key) {
    return slots[key * (limit + 1)];
  }

  /** With those of its next growth, or of the counts in a sorted buffer. */
  long bytesNeeded() {
    return 5L * Long.BYTES * slots.length / 2;
  }
}
