package secsort.core.shuffle;

import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;

/**
 * Numbers as longs that never contradict their order, and that are most numbers exactly.
 *
 * <p>The high 62 bits count millionths up to 10^12, and whole units from there to 10^18. They are
 * linear, so evenly spread numbers sort in one counting pass. The low two bits are 3 for a number
 * between two such steps or beyond the last, and 1 for one that is exact. Spellings of an exact
 * number that sort before or after its canonical one take 0 and 2.
 */
public final class Ordinals {
  /**
   * That of a missing cell, which follows all numbers. It is exact, and has no canonical spelling.
   */
  public static final long MISSING = Long.MAX_VALUE - 1;

  private static final int PLACES = 6;
  private static final long MILLION = 1_000_000;
  private static final long FINE_LIMIT = MILLION * MILLION;
  private static final long FINE_STEPS = FINE_LIMIT * MILLION;
  private static final int MOST_WHOLE_DIGITS = 18;
  private static final long EIGHT_DIGITS = 100_000_000;

  private Ordinals() {}

  /** That of a whole number below 10^18 that is not negative. */
  public static long ofWhole(long number) {
    return (number < FINE_LIMIT ? number * MILLION : FINE_STEPS + number - FINE_LIMIT) << 2 | 1;
  }

  /** That of a number of millionths, whose size is below 10^18. */
  public static long ofMillionths(long millionths) {
    return millionths << 2 | 1;
  }

  /** That of a canonical {@link Decimal}. */
  public static long of(byte[] bytes, int from, int to) {
    int minus = Decimal.minus(bytes[from]);
    int point = Decimal.digitsEnd(bytes, from + minus, to);
    if (point - from - minus > MOST_WHOLE_DIGITS) {
      return negateIf(minus, (2 * FINE_STEPS) << 2 | 3);
    }
    long whole = 0;
    for (int at = from + minus; at < point; at++) {
      whole = 10 * whole + bytes[at] - '0';
    }
    long ordinal = ofWhole(whole);
    if (point < to) {
      long fraction = 0;
      for (int at = point + 1; whole < FINE_LIMIT && at <= point + PLACES; at++) {
        fraction = 10 * fraction + (at < to ? bytes[at] - '0' : 0);
      }
      ordinal += fraction << 2 | (whole < FINE_LIMIT && to - point - 1 <= PLACES ? 0 : 2);
    }
    return negateIf(minus, ordinal);
  }

  /** That of the negated number if {@code minus} is 1; the same if it is 0. */
  public static long negateIf(int minus, long ordinal) {
    return (ordinal ^ -minus) + 3L * minus;
  }

  /** Whether the ordinal says which number it is. */
  public static boolean isExact(long ordinal) {
    return (ordinal & 3) != 3;
  }

  /** Appends the canonical {@link Decimal} of an exact ordinal. */
  public static void spell(long ordinal, Bytes out) {
    long steps = Math.abs(ordinal >> 2);
    long whole = steps < FINE_STEPS ? steps / MILLION : steps - FINE_STEPS + FINE_LIMIT;
    long fraction = steps < FINE_STEPS ? steps - whole * MILLION : 0;
    byte[] bytes = out.reserve(32);
    int at = out.length();
    bytes[at] = '-';
    at = spellWhole(whole, bytes, at + (int) (ordinal >>> 63));
    if (fraction != 0) {
      long digits = digits(fraction) >>> (8 * (8 - PLACES));
      bytes[at] = '.';
      EightBytes.set(bytes, at + 1, digits | EightBytes.ONES * '0');
      at += 9 - (Long.numberOfLeadingZeros(digits) >>> 3);
    }
    out.setLength(at);
  }

  private static int spellWhole(long number, byte[] bytes, int from) {
    if (number < EIGHT_DIGITS) {
      return spellLeading(number, bytes, from);
    }
    long high = number / EIGHT_DIGITS;
    int at = high < EIGHT_DIGITS ? spellLeading(high, bytes, from) : spellWhole(high, bytes, from);
    EightBytes.set(bytes, at, digits(number - high * EIGHT_DIGITS) | EightBytes.ONES * '0');
    return at + 8;
  }

  private static int spellLeading(long number, byte[] bytes, int at) {
    long digits = digits(number);
    int zeros = EightBytes.first(digits | 1L << 56);
    EightBytes.set(bytes, at, (digits | EightBytes.ONES * '0') >>> (8 * zeros));
    return at + 8 - zeros;
  }

  /** A number below 10^8 as a digit in each byte, by halving all of its parts at once. */
  private static long digits(long number) {
    long high = number / 10_000;
    long fours = high | (number - high * 10_000) << 32;
    // The factors and shifts divide by 100 and by 10, exactly in these ranges.
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
    long pairs = hundreds | (fours - hundreds * 100) << 16;
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | (pairs - tens * 10) << 8;
  }
}
