package secsort.core.job;

/**
 * A column as the user names it.
 *
 * @param number from 1, or 0 for a column given by name
 * @param name its header name, or empty
 */
public record Column(int number, String name) {
  public boolean isNamed() {
    return number == 0;
  }

  /** Whether both are sure to be one column, whatever the header. */
  boolean sameAs(Column other) {
    return number == other.number && name.equals(other.name);
  }

  @Override
  public String toString() {
    return isNamed() ? name : Integer.toString(number);
  }
}
