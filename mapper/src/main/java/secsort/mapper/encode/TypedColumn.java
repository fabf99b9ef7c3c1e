package secsort.mapper.encode;

import secsort.core.job.Column;
import secsort.core.job.KeyColumn;
import secsort.core.job.SortColumn;

/**
 * A column whose cells are read by a type: a sort column, one of the key's that has a type, or one
 * of {@code --type}.
 */
record TypedColumn(CellSource source, SortColumn order, boolean inKey) {

  /** The key's column is described as a sort column would be. */
  static TypedColumn ofKey(CellSource source, KeyColumn part) {
    Column named = new Column(part.column().number(), Column.withoutType(part.column().name()));
    return new TypedColumn(
        source, new SortColumn(named, part.type(), false, part.typeGiven()), true);
  }

  /** One whose order plays no part in its faults. */
  static TypedColumn unordered(CellSource source) {
    return new TypedColumn(
        source,
        new SortColumn(new Column(0, source.name()), SortColumn.Type.TEXT, false, false),
        false);
  }
}
