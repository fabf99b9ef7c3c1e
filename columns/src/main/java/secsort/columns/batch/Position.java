package secsort.columns.batch;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.Decimal;
import secsort.columns.cells.FloatRanks;
import secsort.columns.cells.IntegerCells;
import secsort.columns.cells.Ordinals;
import secsort.columns.cells.Spelling;
import secsort.columns.types.ColumnType;

/**
 * Where a row stands in the first sort column, exactly: its number, or its seconds. A float stands
 * where its spelling says. It is reused from row to row.
 */
public final class Position {
  private static final BigDecimal INFINITY = BigDecimal.ONE.scaleByPowerOfTen(Decimal.MOST_DIGITS);

  /** The difference of two numbers below this size fits a long. */
  private static final long LARGEST = 1L << 62;

  /** The digits after the point of an exact ordinal below 10^12. */
  private static final int TEXT_SCALE = 6;

  private static final long LARGEST_MILLIONTHS = 1_000_000_000_000_000_000L;

  private final ColumnType type;
  private final int scale;
  private final long factor;
  private final long largest;
  private boolean isMissing = true;

  /** It counts tenths if the scale is 1, and so on. */
  private long units;

  /** Null if the units hold it, as they nearly always do. */
  private @Nullable BigDecimal decimal;

  /** For a column of {@link OrderedBatch#order} with that type. */
  public Position(ColumnType type) {
    this.type = type;
    this.scale = type.isStoredAsInteger() ? type.scale() : TEXT_SCALE;
    this.factor = type.kind() == ColumnType.Kind.DATE ? Spelling.DAY : 1;
    this.largest =
        type.kind() == ColumnType.Kind.FLOAT
            ? 0
            : type.isStoredAsInteger() ? LARGEST / factor : LARGEST_MILLIONTHS;
  }

  /** Moves to that row. */
  public void read(CellVector order, int row) {
    isMissing = order.isNull(row);
    decimal = null;
    if (order.isLongs()) {
      long number =
          order.hasIntegers() ? order.longs()[row] : Ordinals.toMillionths(order.longs()[row]);
      if (-largest < number && number < largest) {
        units = number * factor;
        return;
      }
    }
    if (!isMissing) {
      decimal = decimalOf(order, row);
    }
  }

  private BigDecimal decimalOf(CellVector order, int row) {
    Bytes cell = new Bytes();
    order.addCellTo(cell, row);
    if (!order.hasIntegers()) {
      return new BigDecimal(CellText.display(cell.array(), 0, cell.length()));
    }
    BigInteger number = IntegerCells.toBigInteger(cell.array(), 0);
    return type.kind() == ColumnType.Kind.FLOAT
        ? ofFloat(number.longValue())
        : new BigDecimal(number.multiply(BigInteger.valueOf(factor)), scale);
  }

  /** NaN lies far beyond infinity. */
  private BigDecimal ofFloat(long rank) {
    double value = FloatRanks.toDouble(rank, type.precision());
    return Double.isFinite(value)
        ? new BigDecimal(FloatRanks.spell(rank, type.precision()))
        : INFINITY.multiply(BigDecimal.valueOf(Double.isNaN(value) ? 2 : Long.signum(rank)));
  }

  public void set(Position other) {
    isMissing = other.isMissing;
    units = other.units;
    decimal = other.decimal;
  }

  public void setMissing() {
    isMissing = true;
  }

  public boolean isMissing() {
    return isMissing;
  }

  private BigDecimal toDecimal() {
    return decimal != null ? decimal : BigDecimal.valueOf(units, scale);
  }

  /** The whole units within a gap, for {@link #isBeyond}. */
  public long unitsIn(BigDecimal gap) {
    return gap.scaleByPowerOfTen(scale).min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
  }

  /** Whether it lies more than the gap after the other. Neither may be missing. */
  public boolean isBeyond(Position other, BigDecimal gap, long unitsInGap) {
    return (decimal == null && other.decimal == null)
        ? units - other.units > unitsInGap
        : toDecimal().subtract(other.toDecimal()).compareTo(gap) > 0;
  }

  /**
   * Appends how far the other is from it, to a vector of doubles or of text; a null unless both are
   * there and finite.
   */
  public void addDistance(Position other, CellVector target) {
    if (!isFinite() || !other.isFinite()) {
      target.addNull();
      return;
    }
    BigDecimal distance =
        decimal == null && other.decimal == null
            ? BigDecimal.valueOf(Math.abs(units - other.units), scale)
            : toDecimal().subtract(other.toDecimal()).abs();
    if (target.hasIntegers()) {
      target.addLong(FloatRanks.ofValue(distance.doubleValue(), Long.SIZE));
    } else {
      Bytes digits = Bytes.of(distance.stripTrailingZeros().toPlainString());
      CellText.add(digits.array(), 0, digits.length(), target.bytes());
      target.finish();
      target.setLiteral(target.size() - 1);
    }
  }

  private boolean isFinite() {
    return !isMissing
        && (decimal == null || decimal.precision() - decimal.scale() <= Decimal.MOST_DIGITS);
  }
}
