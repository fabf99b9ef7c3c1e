package secsort.reducer.window;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import secsort.core.cells.Decimal;
import secsort.core.cells.FloatRanks;
import secsort.core.cells.Spelling;
import secsort.core.job.Job;
import secsort.core.job.ResultColumns;
import secsort.core.shuffle.Entries;
import secsort.core.shuffle.FirstSortCells;
import secsort.core.types.ColumnType;

/**
 * Where each row stands in the first sort column, exactly: its number, or its seconds. A float
 * stands where its spelling says.
 */
final class SortValues {
  private static final BigDecimal DAY = BigDecimal.valueOf(Spelling.DAY);
  private static final BigDecimal INFINITY = BigDecimal.ONE.scaleByPowerOfTen(Decimal.MOST_DIGITS);

  private final FirstSortCells cells;

  /** The column's type, if a sort cell is its own integer. */
  private final @Nullable ColumnType type;

  SortValues(Job job, ResultColumns columns) {
    ColumnType order = columns.windows().order();
    this.cells = new FirstSortCells(job);
    this.type = order != null && job.sort().get(0).takesIntegerOf(order) ? order : null;
  }

  /** Null if the cell is missing. */
  @Nullable BigDecimal of(Entries entries, int index) {
    if (cells.isMissing(entries, index)) {
      return null;
    }
    BigDecimal number = cells.number(entries, index);
    if (type == null) {
      return number;
    }
    return switch (type.kind()) {
      case FLOAT -> ofFloat(number.longValue(), type.precision());
      case DATE -> number.multiply(DAY);
      default -> number.scaleByPowerOfTen(-type.scale());
    };
  }

  /** NaN lies far beyond infinity. */
  private static BigDecimal ofFloat(long rank, int width) {
    double value = FloatRanks.toDouble(rank, width);
    return Double.isFinite(value)
        ? new BigDecimal(FloatRanks.spell(rank, width))
        : INFINITY.multiply(BigDecimal.valueOf(Double.isNaN(value) ? 2 : Long.signum(rank)));
  }

  /** Null unless both are there and finite. */
  static @Nullable BigDecimal distance(@Nullable BigDecimal one, @Nullable BigDecimal other) {
    return one == null || other == null || isInfinite(one) || isInfinite(other)
        ? null
        : one.subtract(other).abs();
  }

  private static boolean isInfinite(BigDecimal position) {
    return position.precision() - position.scale() > Decimal.MOST_DIGITS;
  }
}
