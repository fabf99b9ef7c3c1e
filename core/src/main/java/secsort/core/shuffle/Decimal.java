package secsort.core.shuffle;

import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;

/**
 * Numbers in the one spelling that {@code sort -n} and Hadoop both read rightly: an optional minus,
 * digits, and an optional fraction, with no zero that could be left out and no "-0". Hot.
 */
public final class Decimal {
  /** The most digits on either side of the point. */
  public static final int MOST_DIGITS = 400;

  /** How many of a number's digits, or its point, a prefix holds. */
  public static final int PREFIX_CHARACTERS = 14;

  private static final long DIGIT_BITS = (1L << (4 * PREFIX_CHARACTERS)) - 1;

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
      long offsets = EightBytes.get(bytes, at) ^ 0x3030303030303030L;
      long marks = EightBytes.markHigh(offsets | (offsets + 0x7676767676767676L));
      if (marks != 0) {
        return Math.min(at + EightBytes.first(marks), to);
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
   * {@link #PREFIX_CHARACTERS} at four bits each. The number ends at {@code to} or at a tab.
   */
  public static long prefix(byte[] bytes, int from, int to) {
    int minus = minus(bytes[from]);
    int start = from + minus;
    long first = EightBytes.get(bytes, start);
    long second = EightBytes.get(bytes, start + 8);
    int length = Math.min(to - start, firstBelow(first, second, '.'));
    int whole = Math.min(length, firstBelow(first, second, '0'));
    if (whole == 16) {
      whole = digitsEnd(bytes, start, to) - start;
    }
    long digits =
        (nibbles(first) << 24 | nibbles(second) >>> 8)
            & ~(DIGIT_BITS >>> (4 * Math.min(length, PREFIX_CHARACTERS)));
    long magnitude = whole < LONGEST_IN_PREFIX ? (long) whole << 56 | digits : Long.MAX_VALUE;
    return magnitude ^ -minus;
  }

  /** The position in two words of the first byte below the bound, or 16. */
  private static int firstBelow(long first, long second, int bound) {
    int at = EightBytes.first(EightBytes.markBelow(first, bound));
    return at + (EightBytes.first(EightBytes.markBelow(second, bound)) & -(at >>> 3));
  }

  /** Sets {@code out} to the number of up to {@link #PREFIX_CHARACTERS} that has this prefix. */
  public static void spell(long prefix, Bytes out) {
    int minus = (int) (prefix >>> 63);
    long magnitude = prefix ^ -minus;
    // A fraction never ends in a zero, so the last nibble that is set ends it.
    int length =
        Math.max(
            (int) (magnitude >>> 56),
            PREFIX_CHARACTERS - (Long.numberOfTrailingZeros(magnitude) >>> 2));
    byte[] bytes = out.array();
    bytes[0] = '-';
    EightBytes.set(bytes, minus, characters(magnitude >>> 24));
    EightBytes.set(bytes, minus + 8, characters(magnitude << 8));
    out.setLength(minus + length);
  }

  /** The reverse of {@link #nibbles}, for digits and the point. */
  private static long characters(long nibbles) {
    long bits = nibbles & 0xFFFFFFFFL;
    bits = (bits | bits << 16) & 0x0000FFFF0000FFFFL;
    bits = (bits | bits << 8) & 0x00FF00FF00FF00FFL;
    bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0FL;
    // The point is 0x2E, and its nibble is the only one above 9.
    long points = (bits + 0x0606060606060606L) & 0x1010101010101010L;
    return Long.reverseBytes((bits | 0x3030303030303030L) ^ points);
  }

  /** The low four bits of each byte, the first byte's highest. */
  private static long nibbles(long word) {
    long bits = Long.reverseBytes(word) & 0x0F0F0F0F0F0F0F0FL;
    bits = (bits | bits >>> 4) & 0x00FF00FF00FF00FFL;
    bits = (bits | bits >>> 8) & 0x0000FFFF0000FFFFL;
    return (bits | bits >>> 16) & 0xFFFFFFFFL;
  }

  public static int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int minus = minus(a[aFrom]);
    if (minus != minus(b[bFrom])) {
      return 1 - 2 * minus;
    }
    int order =
        (digitsEnd(a, aFrom + minus, aTo) - aFrom) - (digitsEnd(b, bFrom + minus, bTo) - bFrom);
    if (order == 0) {
      order = EightBytes.compare(a, aFrom, aTo, b, bFrom, bTo);
    }
    return minus == 1 ? -order : order;
  }
}
