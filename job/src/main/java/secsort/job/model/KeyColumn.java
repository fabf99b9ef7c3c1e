package secsort.job.model;

import org.jspecify.annotations.Nullable;

/**
 * One column of the key. A name keeps its {@code :TYPE} or its period, since a header that has it
 * so wins.
 *
 * @param period null unless its dates are cut, which makes them text
 */
public record KeyColumn(
    Column column, SortColumn.Type type, boolean typeGiven, @Nullable Period period) {
  /** Whether it orders the groups otherwise than by its bytes. */
  public boolean isTyped() {
    return type != SortColumn.Type.TEXT;
  }

  /** What the input's cells must be. */
  public SortColumn.Type readAs() {
    return period != null ? SortColumn.Type.DATE : type;
  }

  /** As {@code --key} takes it. */
  @Override
  public String toString() {
    return column
        + (column.isNamed() ? "" : period != null ? ":" + period : typeGiven ? ":" + type : "");
  }
}
