package secsort.core.job;

import java.util.ArrayList;
import java.util.List;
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

  /** Refuses options that do not go together. */
  public Job {
    boolean sortsDates = false;
    for (SortColumn step : sort) {
      sortsDates |= step.type() == SortColumn.Type.DATE;
    }
    if (input.dateFormat() != null && !sortsDates) {
      throw Failure.wrongCall(
          "--date-format needs a date column: write --sort "
              + Printable.whole(Printable.shellWord(sort.get(0).column() + ":date"))
              + ".");
    }
    if (value.size() > 1) {
      output.requireDistinctJoins();
    }
  }

  /** Every column that the job uses. */
  public List<Column> columns() {
    List<Column> all = new ArrayList<>(key);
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

  /** Whether a number or a date is among the sort columns. */
  public boolean sortsNumbersOrDates() {
    boolean found = false;
    for (SortColumn step : sort) {
      found |= step.type().isNumeric();
    }
    return found;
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
        && !sort.stream().allMatch(step -> value.stream().anyMatch(step.column()::sameAs));
  }
}
