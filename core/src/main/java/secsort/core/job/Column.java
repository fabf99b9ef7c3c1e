package secsort.core.job;

import java.util.ArrayList;
import java.util.List;
import secsort.core.cli.Option;
import secsort.core.report.Failure;
import secsort.core.report.Printable;

/**
 * A column as the user names it.
 *
 * @param number from 1, or 0 for a column given by name
 * @param name its header name, or empty
 */
public record Column(int number, String name) {
  /** Far beyond real files, and low enough that a mistyped range cannot fill the heap. */
  private static final int HIGHEST = 100_000;

  /** Parses one item of a column list: a number, a range or a name. */
  public static List<Column> parse(String item, Option option) {
    String text = item.strip();
    int dash = text.indexOf('-');
    int first = number(dash < 0 ? text : text.substring(0, dash));
    int last = dash < 0 ? first : number(text.substring(dash + 1));
    if (!text.isEmpty() && (first < 0 || last < 0)) {
      return List.of(new Column(0, text));
    }
    if (first < 1 || last < first || last > HIGHEST) {
      throw Failure.wrongCall(
          option
              + " takes numbers from 1, rising ranges such as 2-4, or header names, not "
              + Printable.quoted(item)
              + ".");
    }
    List<Column> columns = new ArrayList<>();
    for (int number = first; number <= last; number++) {
      columns.add(new Column(number, ""));
    }
    return columns;
  }

  /** The digits' value, capped just past {@link #HIGHEST}; -1 for any other text. */
  private static int number(String text) {
    int value = text.isEmpty() ? -1 : 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < '0' || c > '9') {
        return -1;
      }
      value = Math.min(value * 10 + c - '0', HIGHEST + 1);
    }
    return value;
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
