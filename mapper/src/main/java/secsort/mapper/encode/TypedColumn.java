package secsort.mapper.encode;

import static java.util.Objects.requireNonNull;

import secsort.columns.window.WindowFunction;
import secsort.job.model.Column;
import secsort.job.model.DerivedCell;
import secsort.job.model.KeyColumn;
import secsort.job.model.SortColumn;

/**
 * A column whose cells are read by a type: one that is ordered, compared or added up, or one of
 * {@code --type}.
 */
record TypedColumn(CellSource source, SortColumn order, Role role, Need needs) {
  /** What a cell must have that is read as a date. */
  enum Need {
    NOTHING,
    /**
     * It is truncated, or compared with a date. A date alone then stands for its midnight in {@code
     * --zone}.
     */
    DATE,
    /**
     * As {@link #DATE}, but it is compared with a time that has an offset, so a time needs a zone.
     */
    INSTANT,
    /** It is compared with a time of day, and so can have no date. */
    TIME_OF_DAY
  }

  boolean needsDate() {
    return needs == Need.DATE || needs == Need.INSTANT;
  }

  /** Where the job names it, which is where a cure belongs. */
  enum Role {
    SORT,
    KEY,
    WHERE,
    EXTREME,
    SUM,
    /** The time of a second input. */
    TIME
  }

  static TypedColumn ofFunction(CellSource source, DerivedCell derived) {
    return new TypedColumn(
        source,
        new SortColumn(derived.column(), requireNonNull(derived.readAs()), false, false),
        derived.reading() == WindowFunction.Reading.TERM ? Role.SUM : Role.EXTREME,
        Need.NOTHING);
  }

  static TypedColumn ofSort(CellSource source, SortColumn step) {
    return new TypedColumn(source, step, Role.SORT, Need.NOTHING);
  }

  /** The key's column is described as a sort column would be. */
  static TypedColumn ofKey(CellSource source, KeyColumn part) {
    Column named = new Column(part.column().number(), Column.withoutType(part.column().name()));
    return new TypedColumn(
        source,
        new SortColumn(named, part.readAs(), false, part.typeGiven()),
        Role.KEY,
        part.period() != null ? Need.DATE : Need.NOTHING);
  }

  /** One whose order plays no part in its faults. */
  static TypedColumn unordered(CellSource source) {
    return ofSort(source, new SortColumn(source.asColumn(), SortColumn.Type.TEXT, false, false));
  }
}
