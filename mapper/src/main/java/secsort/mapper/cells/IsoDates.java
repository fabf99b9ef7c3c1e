package secsort.mapper.cells;

import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;
import secsort.core.shuffle.Decimal;

/**
 * A fast path for {@link CommonDates}: {@code 2024-01-31[T10:15:00[.5][Z|+01:00]]}, as machines
 * write it. Hot. Null means only that the plain path must decide.
 */
final class IsoDates {
  private static final int DATE_LENGTH = 10;
  private static final int DATE_TIME_LENGTH = 19;

  /** Stands for bytes that are no digits. It fails every range check, even summed with others. */
  private static final int BAD = 1_000_000;

  private IsoDates() {}

  static @Nullable Instant parse(byte[] bytes, int from, int to) {
    int length = to - from;
    if ((length != DATE_LENGTH && length < DATE_TIME_LENGTH)
        || bytes[from + 4] != '-'
        || bytes[from + 7] != '-') {
      return null;
    }
    int year = 100 * pair(bytes, from) + pair(bytes, from + 2);
    int month = pair(bytes, from + 5);
    int day = pair(bytes, from + 8);
    if (year >= BAD
        || month < 1
        || month > 12
        || day < 1
        || (day > 28 && day > Month.of(month).length(Year.isLeap(year)))) {
      return null;
    }
    long midnight = LocalDate.of(year, month, day).toEpochDay() * 86_400;
    return length == DATE_LENGTH
        ? Instant.ofEpochSecond(midnight)
        : withTime(midnight, bytes, from + DATE_LENGTH, to);
  }

  private static @Nullable Instant withTime(long midnight, byte[] bytes, int from, int to) {
    int minutes = hoursAndMinutes(bytes, from + 1, 23);
    int second = pair(bytes, from + 7);
    if ((bytes[from] != 'T' && bytes[from] != ' ')
        || minutes == BAD
        || bytes[from + 6] != ':'
        || second > 59) {
      return null;
    }
    int at = from + 9;
    int nanos = 0;
    if (at < to && bytes[at] == '.') {
      int end = Decimal.digitsEnd(bytes, ++at, to);
      if (end == at) {
        return null;
      }
      for (int i = at; i < at + 9; i++) {
        nanos = 10 * nanos + (i < end ? bytes[i] - '0' : 0);
      }
      at = end;
    }
    if (to - at == 6 && (bytes[at] == '+' || bytes[at] == '-')) {
      int offset = hoursAndMinutes(bytes, at + 1, 17);
      if (offset == BAD) {
        return null;
      }
      minutes += bytes[at] == '+' ? -offset : offset;
    } else if (at != to && (to - at != 1 || bytes[at] != 'Z')) {
      return null;
    }
    return Instant.ofEpochSecond(midnight + 60L * minutes + second, nanos);
  }

  /** {@code HH:mm} in minutes, or {@link #BAD}. */
  private static int hoursAndMinutes(byte[] bytes, int at, int mostHours) {
    int hours = pair(bytes, at);
    int minutes = pair(bytes, at + 3);
    return hours > mostHours || minutes > 59 || bytes[at + 2] != ':' ? BAD : 60 * hours + minutes;
  }

  private static int pair(byte[] bytes, int at) {
    int tens = bytes[at] - '0';
    int ones = bytes[at + 1] - '0';
    return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? BAD : 10 * tens + ones;
  }
}
