package secsort.job.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import secsort.columns.window.WindowFunction;

/**
 * The cells of an entry's value: the items of {@code --value} that the input has, and then the
 * hidden ones, which only a window step needs. Rows that tie go by them in that order.
 *
 * @param items as they were typed
 * @param windows by item; null for an ordinary one
 */
public record ValueColumns(
    List<Column> items,
    List<@Nullable WindowColumn> windows,
    List<Column> ordinary,
    List<Column> hidden) {
  static ValueColumns of(Job job) {
    List<@Nullable WindowColumn> windows = new ArrayList<>();
    List<Column> ordinary = new ArrayList<>();
    List<Column> wanted = new ArrayList<>();
    int earlier = 0;
    for (Column item : job.value()) {
      boolean isOrdinary = !item.name().contains("@") || job.ownNames().contains(item.name());
      WindowColumn window = isOrdinary ? null : WindowColumn.of(item);
      windows.add(window);
      if (window == null) {
        ordinary.add(item);
      } else if (window.source() != null) {
        wanted.add(window.function().looksAhead() ? wanted.size() : earlier++, window.source());
      }
    }
    wanted.addAll(job.windows().columns());
    List<Column> hidden = new ArrayList<>();
    for (Column column : wanted) {
      // Under @all the ordinary columns' places depend on the input, so each gets a hidden copy.
      if (indexOf(column, hidden) < 0 && (job.mayHoldAll() || indexOf(column, ordinary) < 0)) {
        hidden.add(column);
      }
    }
    return new ValueColumns(job.value(), windows, ordinary, hidden);
  }

  private static int indexOf(Column column, List<Column> columns) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).sameAs(column)) {
        return i;
      }
    }
    return -1;
  }

  /** Where a column that a step names is in a value of so many cells. */
  public int placeOf(Column column, int cells) {
    int index = indexOf(column, hidden);
    return index >= 0 ? cells - hidden.size() + index : indexOf(column, ordinary);
  }

  /** Whether the result has just the value's cells. */
  public boolean isShownAsItIs() {
    return ordinary.size() == items.size() && hidden.isEmpty();
  }

  /** Whether rows are compared or printed by a cell of theirs, or whole. */
  public boolean hasOrdinaryCells() {
    return items.isEmpty() || !ordinary.isEmpty();
  }

  /** The first of its window functions that has that input; null if none has. */
  public @Nullable WindowFunction readerOf(WindowFunction.Input input) {
    for (WindowColumn window : windows) {
      if (window != null && window.function().input() == input) {
        return window.function();
      }
    }
    return null;
  }

  /** Whether a row of the result needs the next row. */
  public boolean looksAhead() {
    boolean found = false;
    for (WindowColumn window : windows) {
      found |= window != null && window.function().looksAhead();
    }
    return found;
  }

  /** The most times that one cell is taken from a neighbour. */
  int mostUsesByNeighbours() {
    Map<String, Integer> uses = new HashMap<>();
    int most = 0;
    for (WindowColumn window : windows) {
      if (window != null && window.source() != null) {
        most = Math.max(most, uses.merge(window.source().toString(), 1, Integer::sum));
      }
    }
    return most;
  }

  /** Whether the job gives any of the items that are not ordinary a name. */
  public boolean namesWindowColumn() {
    return IntStream.range(0, items.size())
        .anyMatch(item -> windows.get(item) != null && !items.get(item).alias().isEmpty());
  }
}
