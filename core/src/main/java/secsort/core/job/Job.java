package secsort.core.job;

import java.util.ArrayList;
import java.util.List;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.report.Failure;
import secsort.core.report.Printable;

/**
 * What to compute. The mapper's columns, the reducer's order, the flags of {@code sort} and
 * Hadoop's settings all follow from this one description.
 *
 * @param limit values per group; {@link Long#MAX_VALUE} for all
 */
public record Job(
    List<Column> key,
    List<SortColumn> sort,
    List<Column> value,
    boolean distinct,
    long limit,
    InputOptions input,
    OutputOptions output) {

  /** The job that the options describe. */
  public static Job parse(CommandLine line) {
    List<Column> key = columns(line, Option.KEY, "1");
    List<SortColumn> sort = new ArrayList<>();
    boolean sortsDates = false;
    for (String item : items(line, Option.SORT, "2")) {
      for (SortColumn step : SortColumn.parse(item)) {
        sort.add(step);
        sortsDates |= step.type() == SortColumn.Type.DATE;
      }
    }
    if (line.has(Option.DATE_FORMAT) && !sortsDates) {
      throw Failure.wrongCall(
          "--date-format needs a date column: write --sort "
              + Printable.whole(Printable.shellWord(sort.get(0).column() + ":date"))
              + ".");
    }
    List<Column> value =
        line.has(Option.VALUE) ? columns(line, Option.VALUE, "") : List.of(sort.get(0).column());
    return new Job(
        key,
        List.copyOf(sort),
        value,
        line.has(Option.DISTINCT),
        line.count(Option.LIMIT, Long.MAX_VALUE, Long.MAX_VALUE),
        InputOptions.parse(line, !names(all(key, sort, value)).isEmpty()),
        OutputOptions.parse(line, value.size() > 1));
  }

  /** A repeated option adds to the list, as {@code -k} does for {@code sort}. */
  private static List<String> items(CommandLine line, Option option, String absent) {
    return List.of((line.has(option) ? String.join(",", line.all(option)) : absent).split(",", -1));
  }

  private static List<Column> columns(CommandLine line, Option option, String absent) {
    List<Column> columns = new ArrayList<>();
    for (String item : items(line, option, absent)) {
      columns.addAll(Column.parse(item, option));
    }
    return List.copyOf(columns);
  }

  private static List<Column> all(List<Column> key, List<SortColumn> sort, List<Column> value) {
    List<Column> all = new ArrayList<>(key);
    for (SortColumn step : sort) {
      all.add(step.column());
    }
    all.addAll(value);
    return all;
  }

  private static List<String> names(List<Column> columns) {
    List<String> names = new ArrayList<>();
    for (Column column : columns) {
      if (column.isNamed() && !names.contains(column.name())) {
        names.add(column.name());
      }
    }
    return names;
  }

  /** The header names that the job uses. */
  public List<String> names() {
    return names(all(key, sort, value));
  }

  /** The highest column that the job gives by number; 0 if none. */
  public int highestNumber() {
    int highest = 0;
    for (Column column : all(key, sort, value)) {
      highest = Math.max(highest, column.number());
    }
    return highest;
  }

  /** Whether that sort cell is all that is printed for a row. */
  public boolean isWholeValue(SortColumn step) {
    return value.size() == 1 && value.get(0).sameAs(step.column());
  }

  /** Whether equal values must be neighbours in a group, because they hold every sort cell. */
  public boolean valueFixesOrder() {
    return sort.stream().allMatch(step -> value.stream().anyMatch(step.column()::sameAs));
  }
}
