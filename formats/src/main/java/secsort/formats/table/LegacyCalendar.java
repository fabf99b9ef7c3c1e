package secsort.formats.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.LongUnaryOperator;

/**
 * The calendar of Hive, of Spark 2, and of later ones in the mode LEGACY: Julian before October
 * 1582, with the zones' offsets of {@link TimeZone}. It gives the date and the time that the writer
 * meant.
 */
final class LegacyCalendar implements LongUnaryOperator {

  /** From 1900 on the calendars agree. */
  private static final long FIRST_COMMON_SECOND = -2_208_988_800L;

  /** Spark's dates begin in the year 1, and this is some way before it. */
  private static final long EARLIEST_SECOND = -70_000_000_000L;

  private final ZoneId zone;
  private final GregorianCalendar clock;

  LegacyCalendar(ZoneId zone) {
    this.zone = zone;
    this.clock = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
  }

  /** From stored seconds since 1970 to those that are meant. */
  @Override
  public long applyAsLong(long second) {
    if (second >= FIRST_COMMON_SECOND || second < EARLIEST_SECOND) {
      return second;
    }
    clock.setTimeInMillis(second * 1000);
    int year = clock.get(Calendar.YEAR);
    // Days are added, since some 29th of February exist only in the Julian calendar.
    LocalDateTime meant =
        LocalDate.of(
                clock.get(Calendar.ERA) == GregorianCalendar.AD ? year : 1 - year,
                clock.get(Calendar.MONTH) + 1,
                1)
            .plusDays(clock.get(Calendar.DAY_OF_MONTH) - 1L)
            .atTime(
                clock.get(Calendar.HOUR_OF_DAY),
                clock.get(Calendar.MINUTE),
                clock.get(Calendar.SECOND));
    return meant.atZone(zone).toEpochSecond();
  }
}
