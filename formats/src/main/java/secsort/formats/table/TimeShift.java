package secsort.formats.table;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import secsort.base.report.Failure;
import secsort.base.report.NamedFields;
import secsort.base.report.Printable;
import secsort.base.report.Status;
import secsort.columns.types.ColumnType;
import secsort.columns.types.ColumnType.Kind;

/**
 * What lies between a column's stored dates or times and those that its writer meant, by the notes
 * that Spark and Hive leave in a footer or a header.
 *
 * @param julianZone the zone in which the values are in the {@link LegacyCalendar}; empty if they
 *     are not
 * @param clockZone the zone whose clock showed Hive's timestamps, which it stored in UTC; or empty
 * @param hasOldOffsets whether that zone's offsets are those of {@link TimeZone}, which differ
 *     before 1900
 */
public record TimeShift(String julianZone, String clockZone, boolean hasOldOffsets) {
  public static final TimeShift NONE = new TimeShift("", "", false);

  /** Hive's note, in Parquet, of whether its dates are Gregorian before 1582 too. */
  public static final String HIVE_PROLEPTIC = "writer.date.proleptic";

  /** The same in Avro, where it holds for timestamps too. */
  private static final String HIVE_AVRO_PROLEPTIC = "writer.proleptic";

  private static final String HIVE_ZONE = "writer.time.zone";
  private static final String HIVE_OLD_OFFSETS = "writer.zone.conversion.legacy";
  private static final String SPARK = "org.apache.spark.";

  /** Whether a note of that name can matter. */
  public static boolean needs(String note) {
    return note.startsWith(SPARK) || note.startsWith("writer.");
  }

  /** That of a column with this stored type, in a file with those notes. */
  public static TimeShift of(ColumnType type, Map<String, String> notes) {
    boolean isInt96 = type.storage() == ColumnType.Storage.INT96;
    boolean isDate = type.kind() == Kind.DATE;
    if (!isDate && !isInt96 && type.kind() != Kind.UTC_TIMESTAMP) {
      return NONE;
    }
    String version = notes.getOrDefault(SPARK + "version", "");
    if (version.startsWith("1.")
        || version.startsWith("2.")
        || (isInt96 && version.startsWith("3.0."))
        || notes.containsKey(SPARK + (isInt96 ? "legacyINT96" : "legacyDateTime"))) {
      return new TimeShift(
          isDate ? "UTC" : notes.getOrDefault(SPARK + "timeZone", "UTC"), "", false);
    }
    String zone = isDate ? "" : notes.getOrDefault(HIVE_ZONE, "");
    // Hive 4, which alone leaves the note on offsets, counts INT96's days in the Julian calendar.
    boolean isJulian =
        isInt96
            ? notes.containsKey(HIVE_OLD_OFFSETS)
            : "false".equals(notes.get(HIVE_AVRO_PROLEPTIC))
                || (isDate && "false".equals(notes.get(HIVE_PROLEPTIC)));
    return new TimeShift(isJulian ? "UTC" : "", zone, "true".equals(notes.get(HIVE_OLD_OFFSETS)));
  }

  /** Whether the notes say that Hive wrote the file, with a clock that was not on UTC. */
  public static boolean hasLocalClock(Map<String, String> notes) {
    return !zoneOf(notes.getOrDefault(HIVE_ZONE, "UTC")).normalized().equals(ZoneOffset.UTC);
  }

  private static ZoneId zoneOf(String name) {
    try {
      return ZoneId.of(name, ZoneId.SHORT_IDS);
    } catch (DateTimeException e) {
      throw new Failure(
          Status.BAD_DATA,
          "its timestamps were written in the unknown time zone "
              + Printable.quoted(name)
              + ". A newer Java may know it.");
    }
  }

  /**
   * Turns stored seconds since 1970 into those that are meant, for a job that has the {@code
   * wanted} type for the column. Null if they are the same.
   */
  @Nullable LongUnaryOperator toMeant(ColumnType own, ColumnType wanted) {
    LongUnaryOperator calendar =
        julianZone.isEmpty() ? null : new LegacyCalendar(zoneOf(julianZone));
    // Beside timestamps in UTC, Hive's stay the instants that it stored.
    if (clockZone.isEmpty() || wanted.kind() != Kind.TIMESTAMP) {
      return calendar;
    }
    LongUnaryOperator clock = clock();
    return calendar == null
        ? clock
        : own.storage() == ColumnType.Storage.INT96
            ? calendar.andThen(clock)
            : clock.andThen(calendar);
  }

  private LongUnaryOperator clock() {
    ZoneId zone = zoneOf(clockZone);
    if (hasOldOffsets) {
      TimeZone old = TimeZone.getTimeZone(zone);
      return second -> second + old.getOffset(second * 1000) / 1000;
    }
    ZoneRules rules = zone.getRules();
    return second -> second + rules.getOffset(Instant.ofEpochSecond(second)).getTotalSeconds();
  }

  /** The reverse of {@link #toString}. */
  public static TimeShift parse(String word) {
    if (word.isEmpty()) {
      return NONE;
    }
    NamedFields fields = NamedFields.parse(word);
    return new TimeShift(fields.text("julian"), fields.text("clock"), fields.flag("old"));
  }

  /** Empty for most columns. It has no colon and no comma. */
  @Override
  public String toString() {
    return julianZone.isEmpty() && clockZone.isEmpty()
        ? ""
        : new NamedFields()
            .add("julian", julianZone)
            .add("clock", clockZone)
            .add("old", hasOldOffsets)
            .toString();
  }
}
