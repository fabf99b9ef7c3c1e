package secsort.formats.table;

import org.jspecify.annotations.Nullable;
import secsort.columns.types.ColumnType;
import secsort.columns.types.Note;

/**
 * Spark stores an interval as its months or its microseconds, in every format, and notes its type.
 */
public final class SparkIntervals {
  /** The name of that note on a type of ORC's or Avro's. */
  public static final String ATTRIBUTE = "spark.sql.catalyst.type";

  private SparkIntervals() {}

  /** The stored type, as an interval if Spark's name for it is one's. */
  public static ColumnType annotate(ColumnType stored, @Nullable String sparkType) {
    return sparkType != null && sparkType.matches("interval [a-z ]+") && stored.isInteger()
        ? stored.with(Note.MEANING, sparkType).with(Note.SPARK, '"' + sparkType + '"')
        : stored;
  }
}
