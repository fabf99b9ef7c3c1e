package secsort.core.job;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import secsort.core.report.Failure;
import secsort.core.report.Printable;

/**
 * What to compute. The mapper's columns, the reducer's order, the flags of {@code sort} and
 * Hadoop's settings all follow from this one description.
 *
 * @param sortGiven false if the order is only the default one
 * @param value none where the whole row is the value
 * @param limit values per group; {@link Long#MAX_VALUE} for all
 */
public record Job(
    List<KeyColumn> key,
    List<SortColumn> sort,
    boolean sortGiven,
    List<Column> value,
    boolean distinct,
    long limit,
    InputOptions input,
    OutputOptions output) {

  /** Refuses options that do not go together. */
  public Job {
    if (input.dateFormat() != null && !types(key, sort).contains(SortColumn.Type.DATE)) {
      throw Failure.wrongCall(
          "--date-format needs a date column: write --sort "
              + Printable.whole(Printable.shellWord(sort.get(0).column() + ":date"))
              + ".");
    }
    if (output.format() == OutputOptions.Format.RAW && !value.isEmpty()) {
      throw Failure.wrongCall(
          "--format raw prints whole rows, and takes no --value. For some columns, give --format"
              + " csv or rows.");
    }
    if (value.size() > 1) {
      output.requireDistinctJoins();
    }
  }

  private static Set<SortColumn.Type> types(List<KeyColumn> key, List<SortColumn> sort) {
    Set<SortColumn.Type> types = new HashSet<>();
    for (KeyColumn column : key) {
      types.add(column.type());
    }
    for (SortColumn step : sort) {
      types.add(step.type());
    }
    return types;
  }

  /** Whether a key or a sort column is a number or a date. */
  public boolean readsNumbersOrDates() {
    return types(key, sort).contains(SortColumn.Type.NUMBER)
        || types(key, sort).contains(SortColumn.Type.DATE);
  }

  public List<Column> keyColumns() {
    List<Column> columns = new ArrayList<>();
    for (KeyColumn part : key) {
      columns.add(part.column());
    }
    return columns;
  }

  /** Every column that the job uses. */
  public List<Column> columns() {
    List<Column> all = keyColumns();
    for (SortColumn step : sort) {
      all.add(step.column());
    }
    all.addAll(value);
    return all;
  }

  /** The header names that the job uses. */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (Column column : columns()) {
      if (column.isNamed() && !names.contains(column.name())) {
        names.add(column.name());
      }
    }
    return names;
  }

  /** The highest column that the job gives by number; 0 if none. */
  public int highestNumber() {
    int highest = 0;
    for (Column column : columns()) {
      highest = Math.max(highest, column.number());
    }
    return highest;
  }

  /** Whether {@code --limit} or {@code --distinct} may leave rows out. */
  public boolean cutsRows() {
    return distinct || limit != Long.MAX_VALUE;
  }

  /** Whether that sort cell is all that is printed for a row. */
  public boolean isWholeValue(SortColumn step) {
    return value.size() == 1 && value.get(0).sameAs(step.column());
  }

  /**
   * Whether {@code --distinct} has to remember a group's values, because equal ones need not be
   * neighbours.
   */
  public boolean remembersValues() {
    return distinct
        && !sort.stream()
            .allMatch(
                step ->
                    value.isEmpty()
                        ? !step.column().isNamed()
                        : value.stream().anyMatch(step.column()::sameAs));
  }
}
