package secsort.core.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import secsort.core.cli.Option;
import secsort.core.report.Failure;
import secsort.core.report.Printable;

/** One step of the order within a group. */
public record SortColumn(Column column, Type type, boolean descending) {

  /** How cells are compared. */
  public enum Type {
    NUMBER,
    TEXT,
    DATE
  }

  /** Parses {@code COL[:TYPE][:desc]}, from the right, because a name may hold colons. */
  public static List<SortColumn> parse(String item) {
    Type type = null;
    String direction = null;
    String name = item;
    for (int colon = name.lastIndexOf(':'); colon >= 0; colon = name.lastIndexOf(':')) {
      String word = name.substring(colon + 1).strip().toUpperCase(Locale.ROOT);
      if (type == null && List.of("NUMBER", "TEXT", "DATE").contains(word)) {
        type = Type.valueOf(word);
      } else if (direction == null && List.of("ASC", "DESC").contains(word)) {
        direction = word;
      } else if (name.matches("\\s*\\d+(-\\d+)?:\\D*")) {
        throw Failure.wrongCall(
            "--sort takes COL[:number|text|date][:desc], not " + Printable.quoted(item) + ".");
      } else {
        break;
      }
      name = name.substring(0, colon);
    }
    List<SortColumn> steps = new ArrayList<>();
    for (Column column : Column.parse(name, Option.SORT)) {
      steps.add(
          new SortColumn(column, type == null ? Type.NUMBER : type, "DESC".equals(direction)));
    }
    return steps;
  }
}
