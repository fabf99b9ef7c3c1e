package secsort.mapper.encode;

import secsort.job.model.Column;
import secsort.job.model.KeyColumn;
import secsort.job.model.SortColumn;

/**
 * A column whose cells are read by a type: a sort column, one of the key's that has a type, or one
 * of {@code --type}.
 *
 * @param needsDate whether a time of day will not do
 */
record TypedColumn(CellSource source, SortColumn order, boolean inKey, boolean needsDate) {
  static TypedColumn ofSort(CellSource source, SortColumn step) {
    return new TypedColumn(source, step, false, false);
  }

  /** The key's column is described as a sort column would be. */
  static TypedColumn ofKey(CellSource source, KeyColumn part) {
    Column named = new Column(part.column().number(), Column.withoutType(part.column().name()));
    return new TypedColumn(
        source,
        new SortColumn(named, part.readAs(), false, part.typeGiven()),
        true,
        part.period() != null);
  }

  /** One whose order plays no part in its faults. */
  static TypedColumn unordered(CellSource source) {
    return ofSort(
        source, new SortColumn(new Column(0, source.name()), SortColumn.Type.TEXT, false, false));
  }
}
