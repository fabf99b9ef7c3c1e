package secsort.job.model;

import org.jspecify.annotations.Nullable;
import secsort.columns.window.WindowFunction;
import secsort.columns.window.WindowFunctions;

/**
 * An item of {@code --value} that follows from a row's place in its group, unless the input has a
 * column of that name.
 *
 * @param source the column that it takes from a neighbour, or null
 */
public record WindowColumn(WindowFunction function, @Nullable Column source) {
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
        return new WindowColumn(
            function, takesColumn ? Column.of(name.substring(word.length()).strip()) : null);
      }
    }
    return null;
  }
}
