package secsort.core.job;

import java.text.Normalizer;
import java.util.Locale;

/**
 * A column as the user names it.
 *
 * @param number from 1, or 0 for a column given by name
 * @param name its header name, or empty
 */
public record Column(int number, String name) {
  /** The name of the sort column that is a row's place in the input, unless a header has it. */
  public static final String ROW = "@row";

  /** A key's name without its {@code :TYPE}, for a header that lacks the name as it was typed. */
  public static String withoutType(String name) {
    int colon = name.lastIndexOf(':');
    return colon > 0 && SortColumn.Type.named(name.substring(colon + 1)) != null
        ? name.substring(0, colon).strip()
        : name;
  }

  /**
   * What is equal for names that differ only in letter case, composition and the blanks around
   * them.
   */
  public static String fold(String name) {
    return Normalizer.normalize(
        name.strip().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
  }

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
