package secsort.mapper.cells;

import secsort.job.model.InputOptions;
import secsort.job.model.SortColumn;

/**
 * A small loop that reads the commonest spellings in a column, and leaves the rest to the general
 * parser.
 */
public interface QuickCells {
  /** Stands for a cell that it does not know. */
  long UNKNOWN = Long.MIN_VALUE;

  /**
   * The cell's {@link Ordinals ordinal}, or {@link #UNKNOWN}. It is exact, or else wide, and the
   * cell is then a whole number in its canonical spelling.
   */
  long read(byte[] bytes, int from, int to);

  /** That of the last date that it has read. */
  default DateForm form() {
    throw new IllegalStateException("it reads no dates");
  }

  /** The quick loop for a sort column of that type. */
  static QuickCells of(SortColumn.Type type, InputOptions input) {
    if (type != SortColumn.Type.DATE) {
      return new PlainIntegers();
    }
    return input.dateFormat() == null
        ? new UsualDates()
        : new DateTemplate(input.dateFormat(), input.locale());
  }
}
