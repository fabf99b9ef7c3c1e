package secsort.job.model;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import secsort.columns.types.ColumnType;
import secsort.columns.window.WindowFunction;

/**
 * A hidden cell in which a mapper tells a window function what it has read in a column. Parsing
 * text is the mapper's work, since only it knows a bad row's place.
 *
 * @param order null unless the job gives one
 */
public record DerivedCell(
    Column column, WindowFunction.Reading reading, SortColumn.@Nullable Type order) {
  /** The type of one that stays empty, because the column's own cells say all. */
  public static final ColumnType UNUSED =
      ColumnType.of(ColumnType.Kind.NULL, ColumnType.Storage.BYTES, 0, 0);

  /** Whether it is filled for a column of that type, which is null for text without one. */
  public boolean isNeededFor(@Nullable ColumnType type) {
    return type == null
        || switch (reading) {
          case PRESENCE -> false;
          case TERM -> !type.isNumber();
          case ORDER -> order != null && !order.isOrderOf(type);
        };
  }

  /** What the column's text must be; null if it may be anything. */
  public SortColumn.@Nullable Type readAs() {
    return reading == WindowFunction.Reading.PRESENCE
        ? null
        : requireNonNullElse(order, SortColumn.Type.NUMBER);
  }
}
