package secsort.sorter;

import java.util.Arrays;
import java.util.List;
import secsort.base.bytes.EightBytes;

/**
 * Divides all possible rows into ranges, which are in the rows' order. Threads may search it at
 * once.
 */
public final class Borders {
  /** So many ranges still get slices of a few cache lines from each block. */
  public static final int MOST_RANGES = 1024;

  public static final Borders NONE = new Borders(List.of());

  /** A word has one byte less than a long, so that the difference of two cannot overflow. */
  private static final int WORD_BYTES = 7;

  private static final long ABOVE_ALL = 1L << (Byte.SIZE * WORD_BYTES);

  private static final Border NO_BORDER = new Border(new byte[0], 0, false);
  private static final long BELOW_ALL = -1;
  private static final long NO_WORD = -2;

  /** That of each range but the first. */
  private final Border[] borders;

  /** How many first bytes all borders have in common. */
  private final int shared;

  /** The first eight of those bytes. */
  private final long sharedWord;

  /** By range: the next bytes of its border. The length is a power of two. */
  private final long[] words;

  /** By range: its word if a row that has the same may still lie below the border. */
  private final long[] unsureWords;

  /** By range: the first one that has its word. */
  private final int[] firstTies;

  private final boolean[] startsKey;
  private final boolean[] holdsOneRow;

  /** The borders must rise. */
  Borders(List<Border> rising) {
    borders = rising.toArray(new Border[0]);
    shared = borders.length == 0 ? 0 : sharedLength(borders[0], borders[borders.length - 1]);
    words = new long[Integer.highestOneBit(2 * borders.length + 1)];
    unsureWords = new long[ranges()];
    firstTies = new int[ranges()];
    startsKey = new boolean[ranges()];
    holdsOneRow = new boolean[ranges()];
    startsKey[0] = true;
    Arrays.fill(words, 1, words.length, ABOVE_ALL + 1);
    unsureWords[0] = NO_WORD;
    sharedWord = shared == 0 ? 0 : EightBytes.get(borders[0].bytes(), 0, shared);
    for (int range = 1; range < ranges(); range++) {
      Border border = borders[range - 1];
      words[range] = word(border.bytes(), shared, border.length());
      firstTies[range] =
          range > 1 && words[range - 1] == words[range] ? firstTies[range - 1] : range;
      boolean isSure =
          border.length() - shared <= WORD_BYTES && border.bytes()[border.length() - 1] != 0;
      unsureWords[range] = isSure ? NO_WORD : words[range];
      startsKey[range] = !border.splitsKey();
      holdsOneRow[range] = range < borders.length && areNeighbours(border, borders[range]);
    }
  }

  private static int sharedLength(Border first, Border last) {
    int length = Arrays.mismatch(first.bytes(), 0, first.length(), last.bytes(), 0, last.length());
    return length < 0 ? first.length() : length;
  }

  private static long word(byte[] bytes, int from, int to) {
    return Long.reverseBytes(EightBytes.get(bytes, from, to)) >>> Byte.SIZE;
  }

  public int ranges() {
    return borders.length + 1;
  }

  /** Whether no earlier range has rows of that range's first key. */
  public boolean startsKey(int range) {
    return startsKey[range];
  }

  /** Whether all rows of the range are equal, since no other string lies between its borders. */
  boolean holdsOneRow(int range) {
    return holdsOneRow[range];
  }

  /** Lets go of the borders' strings, which may be long. It can then find no more ranges. */
  public void forgetStrings() {
    Arrays.fill(borders, NO_BORDER);
  }

  private static boolean areNeighbours(Border low, Border high) {
    return high.length() == low.length() + 1
        && high.bytes()[low.length()] == 0
        && low.compareTo(high.bytes(), 0, low.length()) == 0;
  }

  /**
   * Finds the range of each of so many sort strings, which lie between those bounds. It takes each
   * step of the binary search for all of them, since the steps of one must wait for each other.
   */
  void findRanges(
      byte[] bytes, int[] starts, int[] ends, int count, long[] rowWords, int[] ranges) {
    for (int i = 0; i < count; i++) {
      int order = shared == 0 ? 0 : compareToShared(bytes, starts[i], ends[i]);
      rowWords[i] =
          order == 0 ? word(bytes, starts[i] + shared, ends[i]) : order < 0 ? BELOW_ALL : ABOVE_ALL;
      ranges[i] = 0;
    }
    for (int step = words.length >> 1; step > 0; step >>= 1) {
      advance(step, count, rowWords, ranges);
    }
    for (int i = 0; i < count; i++) {
      if (rowWords[i] == unsureWords[ranges[i]]) {
        ranges[i] = rangeAmongTies(ranges[i], bytes, starts[i], ends[i]);
      }
    }
  }

  /** It has no branch, since each would be a coin toss. */
  private void advance(int step, int count, long[] rowWords, int[] ranges) {
    long[] all = words;
    for (int i = 0; i < count; i++) {
      ranges[i] += step & (int) ~((rowWords[i] - all[(ranges[i] + step) & (all.length - 1)]) >> 63);
    }
  }

  private int compareToShared(byte[] bytes, int from, int to) {
    int end = Math.min(to, from + shared);
    if (shared <= Long.BYTES
        && to - from >= shared
        && EightBytes.get(bytes, from, end) == sharedWord) {
      return 0;
    }
    return EightBytes.compare(bytes, from, end, borders[0].bytes(), 0, shared);
  }

  /** The string has the word of that range, and of no later one. */
  private int rangeAmongTies(int last, byte[] bytes, int from, int to) {
    int low = firstTies[last] - 1;
    for (int high = last; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (borders[middle - 1].compareTo(bytes, from, to) <= 0) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
