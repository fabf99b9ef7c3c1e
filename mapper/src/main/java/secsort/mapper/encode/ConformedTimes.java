package secsort.mapper.encode;

import java.math.BigDecimal;
import java.math.RoundingMode;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellFormatter;
import secsort.columns.cells.FloatRanks;
import secsort.columns.cells.Ordinals;
import secsort.columns.types.ColumnType;
import secsort.job.model.Zones;
import secsort.mapper.cells.Literals;
import secsort.mapper.cells.ZoneClock;
import secsort.shuffle.format.EntryFormat;

/**
 * A second input's times, read as numbers or seconds and converted to the units of the main input's
 * typed column. Digits finer than those units are kept.
 */
final class ConformedTimes implements ColumnSource.Order {
  /** Enough decimal places for a fraction of a day to distinguish nanoseconds. */
  private static final int DECIMALS_OF_DAY = 20;

  /** No cell of any type has this many digits, so a longer number needs no scaling. */
  private static final int BEYOND_ALL_CELLS = 100;

  private final SortCells times;
  private final ColumnType type;

  /** A date of the main input stands for its midnight on this clock. */
  private final ZoneClock clock;

  ConformedTimes(SortCells times, ColumnType type, Zones zones) {
    this.times = times;
    this.type = type;
    this.clock = new ZoneClock(zones.input());
  }

  @Override
  public void addTo(EntryFormat format, int row) {
    long ordinal = times.ordinal(row);
    if (ordinal == Ordinals.MISSING) {
      format.addMissing();
      return;
    }
    BigDecimal time = Ordinals.isExact(ordinal) ? Ordinals.toDecimal(ordinal) : times.decimal(row);
    if (type.kind() == ColumnType.Kind.FLOAT) {
      long rank = FloatRanks.nearest(time.doubleValue(), type.precision());
      format.addLong(FloatRanks.normalizeZero(rank));
      return;
    }
    Bytes digits =
        Bytes.of(
            (time.precision() - time.scale() > BEYOND_ALL_CELLS ? time : inUnits(time))
                .stripTrailingZeros()
                .toPlainString());
    format.addNumber(
        Ordinals.of(digits.array(), 0, digits.length()), digits.array(), 0, digits.length());
  }

  private BigDecimal inUnits(BigDecimal time) {
    if (type.kind() != ColumnType.Kind.DATE) {
      return time.movePointRight(type.scale());
    }
    return time.add(BigDecimal.valueOf(clock.offsetAt(Literals.floor(time))))
        .divide(BigDecimal.valueOf(CellFormatter.DAY), DECIMALS_OF_DAY, RoundingMode.CEILING);
  }
}
