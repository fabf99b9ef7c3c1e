package secsort.columns.cells;

import secsort.base.bytes.Bytes;

/**
 * The byte that completes a {@link Ordinals#isWide wide} ordinal, so that a 64-bit integer needs no
 * decimal in its entry. Its high six bits place the whole part within the ordinal's step. The low
 * two mean what they do in an ordinal; below zero they are one higher, modulo 4, since a fraction
 * then sorts before its whole part.
 */
public final class WideNumbers {
  private static final int REMAINDERS = (1 << Ordinals.WIDE_STEP_BITS) - 1;
  private static final int FRACTION = 3;

  private WideNumbers() {}

  /** The byte of a canonical {@link Decimal}, whose ordinal is negated if it sorts downwards. */
  public static int markOf(long directed, byte[] decimal, int from, int to) {
    int point = Decimal.digitsEnd(decimal, from + 1, to);
    // 64 divides a million, so the last six digits give the remainder.
    int remainder = 0;
    for (int at = point - Ordinals.WIDE_STEP_BITS; at < point; at++) {
      remainder = 10 * remainder + decimal[at] - '0';
    }
    return markOf(directed, remainder, point < to);
  }

  /** The byte of a number whose whole part's size ends in those bits. */
  public static int markOf(long directed, int remainder, boolean hasFraction) {
    int below = belowZero(directed);
    return ((remainder ^ -below) & REMAINDERS) << 2 | (((hasFraction ? FRACTION : 1) + below) & 3);
  }

  public static boolean isWhole(long directed, int mark) {
    return ((mark - belowZero(directed)) & 3) != FRACTION;
  }

  /** The byte that sorts before those of all spellings of a whole number. */
  public static int floor(long directed, int mark) {
    return (mark & ~3) + belowZero(directed);
  }

  /** Appends a whole number's canonical spelling. {@code minus} is 1 if it sorts downwards. */
  public static void spell(long directed, int mark, int minus, Bytes out) {
    Ordinals.spellWide(belowZero(directed) ^ minus, size(directed, mark), out);
  }

  /** A whole number's size, unsigned. */
  public static long size(long directed, int mark) {
    return Ordinals.startOfWideStep(directed) + (((mark >> 2) ^ -belowZero(directed)) & REMAINDERS);
  }

  private static int belowZero(long directed) {
    return (int) (directed >>> 63);
  }
}
