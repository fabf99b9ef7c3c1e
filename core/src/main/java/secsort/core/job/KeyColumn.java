package secsort.core.job;

/** One column of the key. A name keeps its {@code :TYPE}, since a header that has it so wins. */
public record KeyColumn(Column column, SortColumn.Type type, boolean typeGiven) {
  /** Whether it orders the groups otherwise than by its bytes. */
  public boolean isTyped() {
    return type != SortColumn.Type.TEXT;
  }

  /** As {@code --key} takes it. */
  @Override
  public String toString() {
    return column + (typeGiven && !column.isNamed() ? ":" + type : "");
  }
}
