package secsort.mapper.encode;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.IntToLongFunction;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.IntegerCells;
import secsort.columns.cells.Ordinals;
import secsort.columns.cells.Spelling;
import secsort.columns.types.ColumnType;
import secsort.job.model.Period;

/** A column of the key whose dates are cut to a {@link Period}, in UTC. */
final class PeriodCells implements ColumnSource.Cells {
  private static final long MISSING = Long.MIN_VALUE;

  /** No calendar reaches so many seconds. */
  private static final long INFINITY = 1_000_000_000_000_000_000L;

  private static final int HOUR = 3600;

  private final Period period;
  private final IntToLongFunction secondsOfRow;
  private final Bytes text = new Bytes();

  private PeriodCells(Period period, IntToLongFunction secondsOfRow) {
    this.period = period;
    this.secondsOfRow = secondsOfRow;
  }

  /** For cells that are read as dates. */
  static ColumnSource.Cells of(Period period, ColumnSource.Numbers dates) {
    return new PeriodCells(
        period,
        row ->
            dates.ordinal(row) == Ordinals.MISSING ? MISSING : Ordinals.floor(dates.ordinal(row)));
  }

  /** For a column whose type {@link ColumnType#hasDate has a date}. */
  static ColumnSource.Cells of(Period period, CellVector dates) {
    long second = Spelling.powerOfTen(dates.type().scale());
    long factor = dates.type().kind() == ColumnType.Kind.DATE ? Spelling.DAY : 1;
    return new PeriodCells(
        period, row -> dates.isNull(row) ? MISSING : factor * floorDiv(dates, row, second));
  }

  private static long floorDiv(CellVector dates, int row, long divisor) {
    if (dates.isLongs()) {
      return Math.floorDiv(dates.longs()[row], divisor);
    }
    byte[] cell = dates.array();
    int at = dates.start(row);
    if (IntegerCells.fitsLong(cell, at)) {
      return Math.floorDiv(IntegerCells.toLong(cell, at), divisor);
    }
    return new BigDecimal(IntegerCells.toBigInteger(cell, at))
        .divide(BigDecimal.valueOf(divisor), RoundingMode.FLOOR)
        .longValue();
  }

  @Override
  public void addTo(Bytes key, int row) {
    long seconds = secondsOfRow.applyAsLong(row);
    if (seconds == MISSING) {
      key.add(CellText.NULL);
      return;
    }
    text.clear();
    if (Math.abs(seconds) >= INFINITY) {
      text.add(Bytes.of(seconds < 0 ? "-infinity" : "infinity"));
    } else {
      spell(seconds);
    }
    CellText.add(text.array(), 0, text.length(), key);
  }

  private void spell(long seconds) {
    Spelling.addDate(Math.floorDiv(seconds, Spelling.DAY), text);
    if (period == Period.HOUR) {
      text.add('T');
      text.addDigits(Math.floorMod(seconds, Spelling.DAY) / HOUR, 2);
    } else if (period != Period.DAY) {
      text.setLength(text.length() - (period == Period.MONTH ? "-31" : "-12-31").length());
    }
  }
}
