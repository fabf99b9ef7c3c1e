package secsort.columns.cells;

import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import com.fasterxml.jackson.core.io.schubfach.FloatToDecimal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Maps floats of 16, 32 or 64 bits to ranks: longs that sort as the floats do. A rank is the
 * float's bits without the sign, inverted if it is negative. All NaNs share one rank, above
 * infinity.
 */
public final class FloatRanks {
  /** The rank of -0.0, just below the rank of 0.0. */
  public static final long NEGATIVE_ZERO = -1;

  private static final int HALF_INFINITY = 0x7C00;
  private static final int HALF_FRACTION = 10;

  private FloatRanks() {}

  /** Returns the rank of the float in the lowest {@code width} bits of {@code bits}. */
  public static long of(long bits, int width) {
    long magnitude = bits & (-1L >>> (Long.SIZE + 1 - width));
    long infinity = width == 64 ? 0x7FF0000000000000L : width == 32 ? 0x7F800000 : HALF_INFINITY;
    if (magnitude > infinity) {
      return infinity | Long.lowestOneBit(infinity) >> 1;
    }
    return magnitude ^ (bits << (Long.SIZE - width) >> 63);
  }

  /** The rank of a value that a float of 32 or 64 bits holds exactly. */
  public static long ofValue(double value, int width) {
    return of(
        width == 64 ? Double.doubleToLongBits(value) : Float.floatToIntBits((float) value), width);
  }

  /** Returns the rank of the float of {@code width} bits that is nearest to {@code value}. */
  public static long nearest(double value, int width) {
    if (width > 16) {
      return ofValue(value, width);
    }
    int magnitude = 0;
    for (int step = 1 << 14; step > 0; step >>= 1) {
      int next = magnitude + step;
      if (next <= HALF_INFINITY
          && (float16ToDouble(next - 1) + float16ToDouble(next)) / 2 < Math.abs(value)) {
        magnitude = next;
      }
    }
    return Double.isNaN(value) ? of(HALF_INFINITY + 1, width) : value < 0 ? ~magnitude : magnitude;
  }

  /** Returns the rank of 0.0 for -0.0, since the two are equal, and any other rank as it is. */
  public static long normalizeZero(long rank) {
    return rank == NEGATIVE_ZERO ? 0 : rank;
  }

  public static long toBits(long rank, int width) {
    return rank < 0 ? ~rank | 1L << (width - 1) : rank;
  }

  public static double toDouble(long rank, int width) {
    long bits = toBits(rank, width);
    if (width > 16) {
      return width == 64 ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
    }
    int magnitude = (int) (rank < 0 ? ~rank : rank);
    double value =
        magnitude < HALF_INFINITY
            ? float16ToDouble(magnitude)
            : magnitude == HALF_INFINITY ? Double.POSITIVE_INFINITY : Double.NaN;
    return rank < 0 ? -value : value;
  }

  private static double float16ToDouble(int magnitude) {
    int exponent = magnitude >> HALF_FRACTION;
    int fraction = magnitude & ((1 << HALF_FRACTION) - 1);
    return exponent == 0
        ? Math.scalb((double) fraction, -24)
        : Math.scalb((double) (fraction | 1 << HALF_FRACTION), exponent - 25);
  }

  /** Formats with the fewest digits that parse back the same, which the JDK does only since 19. */
  public static String format(long rank, int width) {
    double value = toDouble(rank, width);
    if (width == 32) {
      return FloatToDecimal.toString((float) value);
    }
    if (width == 64 || value == 0 || !Double.isFinite(value)) {
      return DoubleToDecimal.toString(value);
    }
    int magnitude = (int) (rank < 0 ? ~rank : rank);
    double low = (float16ToDouble(magnitude - 1) + float16ToDouble(magnitude)) / 2;
    double high = (float16ToDouble(magnitude) + float16ToDouble(magnitude + 1)) / 2;
    for (int digits = 2; ; digits++) {
      double rounded =
          new BigDecimal(float16ToDouble(magnitude))
              .round(new MathContext(digits, RoundingMode.HALF_EVEN))
              .doubleValue();
      if (magnitude % 2 == 0
          ? low <= rounded && rounded <= high
          : low < rounded && rounded < high) {
        return DoubleToDecimal.toString(Math.copySign(rounded, value));
      }
    }
  }
}
