package secsort.core;

/**
 * Numbers in the one spelling that {@code sort -n} and Hadoop both read rightly: an optional minus,
 * digits, and an optional fraction, with no zero that could be left out and no "-0". Hot.
 */
public final class Decimal {
  /** The most digits on either side of the point. */
  public static final int MOST_DIGITS = 400;

  /** A prefix has seven bits for the length of the whole part. */
  private static final int LONGEST_IN_PREFIX = 127;

  private Decimal() {}

  /** Whether the range is a number in that spelling, within {@link #MOST_DIGITS}. */
  public static boolean isCanonical(byte[] bytes, int from, int to) {
    if (from == to) {
      return false;
    }
    int start = from + minus(bytes[from]);
    int point = digitsEnd(bytes, start, to);
    if (point == start || point - start > MOST_DIGITS) {
      return false;
    }
    if (bytes[start] == '0' && (point > start + 1 || (point == to && start > from))) {
      return false;
    }
    return point == to
        || (bytes[point] == '.'
            && digitsEnd(bytes, point + 1, to) == to
            && bytes[to - 1] > '0'
            && to - point - 1 <= MOST_DIGITS);
  }

  /** The index of the first byte in the range that is no digit, or {@code to}. */
  public static int digitsEnd(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += 8) {
      long offsets = Words.get(bytes, at) ^ 0x3030303030303030L;
      long marks = Words.markHigh(offsets | (offsets + 0x7676767676767676L));
      if (marks != 0) {
        return Math.min(at + Words.first(marks), to);
      }
    }
    return to;
  }

  /** 1 for a minus sign, else 0, without a branch: in real data the sign is a coin toss. */
  private static int minus(byte b) {
    return (((b ^ '-') & 0xFF) - 1) >>> 31;
  }

  /**
   * A long that never contradicts the numbers' order: the length of the whole part, then the first
   * 14 characters at four bits each.
   */
  static long prefix(byte[] bytes, int from, int to) {
    int minus = minus(bytes[from]);
    int start = from + minus;
    int whole = digitsEnd(bytes, start, to) - start;
    long digits =
        nibbles(Words.get(bytes, start, to)) << 24
            | nibbles(Words.get(bytes, Math.min(start + 8, to), to)) >>> 8;
    long magnitude = whole < LONGEST_IN_PREFIX ? (long) whole << 56 | digits : Long.MAX_VALUE;
    return magnitude ^ -minus;
  }

  /** The low four bits of each byte, the first byte's highest. */
  private static long nibbles(long word) {
    long bits = Long.reverseBytes(word) & 0x0F0F0F0F0F0F0F0FL;
    bits = (bits | bits >>> 4) & 0x00FF00FF00FF00FFL;
    bits = (bits | bits >>> 8) & 0x0000FFFF0000FFFFL;
    return (bits | bits >>> 16) & 0xFFFFFFFFL;
  }

  static int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int minus = minus(a[aFrom]);
    if (minus != minus(b[bFrom])) {
      return 1 - 2 * minus;
    }
    int order =
        (digitsEnd(a, aFrom + minus, aTo) - aFrom) - (digitsEnd(b, bFrom + minus, bTo) - bFrom);
    if (order == 0) {
      order = Words.compare(a, aFrom, aTo, b, bFrom, bTo);
    }
    return minus == 1 ? -order : order;
  }
}
