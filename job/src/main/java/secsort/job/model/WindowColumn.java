package secsort.job.model;

import org.jspecify.annotations.Nullable;
import secsort.columns.window.WindowFunction;
import secsort.columns.window.WindowFunctions;

/**
 * An item of {@code --value} that follows from a row's place in its group, unless the input has a
 * column of that name.
 *
 * @param source the column that it reads, or null
 * @param order that of {@code @min:COL:ORDER} or {@code @max:COL:ORDER}, or null
 */
public record WindowColumn(
    WindowFunction function, @Nullable Column source, SortColumn.@Nullable Type order) {
  /** What an item such as {@code @n} or {@code to=@next:page} stands for; null for any other. */
  public static @Nullable WindowColumn of(Column item) {
    return spelledAs(item.withoutAlias().name());
  }

  static @Nullable WindowColumn spelledAs(String name) {
    if (!name.startsWith("@")) {
      return null;
    }
    for (WindowFunction function : WindowFunctions.ALL) {
      boolean takesColumn = function.input() == WindowFunction.Input.COLUMN;
      String word = "@" + function.name() + (takesColumn ? ":" : "");
      if (takesColumn ? name.startsWith(word) && !name.equals(word) : name.equals(word)) {
        return takesColumn
            ? of(function, name.substring(word.length()).strip())
            : new WindowColumn(function, null, null);
      }
    }
    return null;
  }

  private static WindowColumn of(WindowFunction function, String column) {
    int colon = column.lastIndexOf(':');
    SortColumn.Type order =
        colon > 0 && function.reading() == WindowFunction.Reading.ORDER
            ? SortColumn.Type.named(column.substring(colon + 1))
            : null;
    return new WindowColumn(
        function, Column.of(order == null ? column : column.substring(0, colon).strip()), order);
  }

  /** The cell that a mapper derives from its column; null if it needs none. */
  @Nullable DerivedCell derivedCell() {
    WindowFunction.Reading reading = function.reading();
    return reading == null || source == null ? null : new DerivedCell(source, reading, order);
  }
}
