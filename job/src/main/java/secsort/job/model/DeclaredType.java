package secsort.job.model;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secsort.columns.types.ColumnType;

/** One item of {@code --type}: the type that a column of text is to have. */
public record DeclaredType(Column column, ColumnType type) {
  private static final int MOST_DIGITS = 38;

  /** The type of that name; null if there is none. */
  public static @Nullable ColumnType named(String word) {
    String name = word.replace(" ", "").toLowerCase(Locale.ROOT);
    Matcher decimal = Pattern.compile("decimal\\((\\d\\d?),(\\d\\d?)\\)").matcher(name);
    if (decimal.matches()) {
      int precision = Integer.parseInt(decimal.group(1));
      int scale = Integer.parseInt(decimal.group(2));
      return precision >= Math.max(1, scale) && precision <= MOST_DIGITS
          ? ColumnType.decimal(precision, scale)
          : null;
    }
    return switch (name) {
      case "int" -> ColumnType.integer(32);
      case "bigint" -> ColumnType.integer(64);
      case "double" -> ColumnType.DOUBLE;
      case "boolean" -> ColumnType.BOOLEAN;
      case "date" -> ColumnType.DATE;
      case "timestamp" -> ColumnType.timestamp(true, 6);
      default -> null;
    };
  }

  /** The reverse of {@link #named}. */
  public static String nameOf(ColumnType type) {
    return type.kind() == ColumnType.Kind.UTC_TIMESTAMP ? "timestamp" : type.describe();
  }

  /** As {@code --type} takes it. */
  @Override
  public String toString() {
    return column + "=" + nameOf(type);
  }
}
