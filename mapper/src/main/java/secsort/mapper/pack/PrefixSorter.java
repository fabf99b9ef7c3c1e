package secsort.mapper.pack;

import java.util.Arrays;
import secsort.core.bytes.Arena;
import secsort.core.shuffle.FieldOrder;

/**
 * Sorts references to an arena's strings, mostly without looking at the strings. Hot.
 *
 * <p>The high bits of each string's {@link FieldOrder#prefix prefix} and its index share one long,
 * and the longs are sorted. Ties are sorted again: by the bits left out, by the next prefix, and in
 * the end by comparing the strings.
 */
final class PrefixSorter {
  static final int BYTES_PER_ITEM = Long.BYTES + Integer.BYTES;

  /** Up to here, comparing the strings costs less than another round of prefixes. */
  private static final int FEW = 3;

  private final long[] packed;
  private final int[] spare;

  /** A sorter for up to {@code most} strings at a time. */
  PrefixSorter(int most) {
    packed = new long[most];
    spare = new int[most];
  }

  void sort(References strings, FieldOrder order, int from, int to) {
    if (to - from > 1) {
      new Pass(strings, order, from).sort(0, to - from, 0);
    }
  }

  /** One call's work. Indexes count from {@code base} in the items, and from 0 in the scratch. */
  private final class Pass {
    private final References strings;
    private final Arena arena;
    private final FieldOrder order;
    private final int[] items;
    private final int base;

    Pass(References strings, FieldOrder order, int base) {
      this.strings = strings;
      this.arena = strings.arena;
      this.order = order;
      this.items = strings.items;
      this.base = base;
    }

    void sort(int from, int to, int depth) {
      if (to - from <= FEW || depth == order.depths()) {
        mergeSort(from, to);
        return;
      }
      long min = Long.MAX_VALUE;
      long max = Long.MIN_VALUE;
      for (int i = from; i < to; i++) {
        int item = strings.fetch(base + i);
        long prefix = order.prefix(arena.page(item), arena.start(item), arena.end(item), depth);
        packed[i] = prefix;
        spare[i] = item;
        min = Math.min(min, prefix);
        max = Math.max(max, prefix);
      }
      int indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(to - from - 1);
      int dropped = Math.max(0, indexBits + 1 - Long.numberOfLeadingZeros(max - min));
      for (int i = from; i < to; i++) {
        packed[i] = (packed[i] - min) >>> dropped << indexBits | (i - from);
      }
      Arrays.sort(packed, from, to);
      for (int i = from; i < to; i++) {
        items[base + i] = spare[from + (int) (packed[i] & ((1L << indexBits) - 1))];
      }
      sortTies(from, to, indexBits, dropped > 0 ? depth : depth + 1);
    }

    private void sortTies(int from, int to, int indexBits, int depth) {
      int start = from;
      for (int i = from + 1; i <= to; i++) {
        if (i == to || (packed[i] ^ packed[start]) >>> indexBits != 0) {
          if (i - start > 1) {
            sort(start, i, depth);
          }
          start = i;
        }
      }
    }

    private void mergeSort(int from, int to) {
      if (to - from < 2) {
        return;
      }
      int middle = (from + to) >>> 1;
      mergeSort(from, middle);
      mergeSort(middle, to);
      if (compare(strings.fetch(base + middle - 1), items[base + middle]) <= 0) {
        return;
      }
      System.arraycopy(items, base + from, spare, from, middle - from);
      for (int at = from, left = from, right = middle; left < middle; at++) {
        boolean takeLeft = right == to || compare(spare[left], items[base + right]) <= 0;
        items[base + at] = takeLeft ? spare[left++] : items[base + right++];
      }
    }

    private int compare(int a, int b) {
      return order.compare(
          arena.page(a), arena.start(a), arena.end(a), arena.page(b), arena.start(b), arena.end(b));
    }
  }
}
