package secsort.core.job;

import java.util.Locale;

/** One step of the order within a group. */
public record SortColumn(Column column, Type type, boolean descending) {
  /** How cells are compared. */
  public enum Type {
    NUMBER,
    TEXT,
    DATE;

    /** Whether cells are compared as decimal numbers, and not as bytes. */
    public boolean isNumeric() {
      return this != TEXT;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** As {@code --sort} takes it. */
  @Override
  public String toString() {
    return column + ":" + type + (descending ? ":desc" : ":asc");
  }
}
