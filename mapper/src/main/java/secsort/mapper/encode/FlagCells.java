package secsort.mapper.encode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.IntegerCells;

/**
 * The {@link ResultColumns#hasMarks last cell} of a value: the places of the row's cells that are
 * marked. Those of the value count up from 0, and those of the key down from -1.
 */
final class FlagCells implements ColumnSource.Cells {
  private record Mark(int place, BooleanSupplier mayApply, IntPredicate applies) {}

  private final List<Mark> all = new ArrayList<>();

  /** Those that may apply to a row of the batch. */
  private final List<Mark> marks = new ArrayList<>();

  void add(int place, BooleanSupplier mayApplyToBatch, IntPredicate appliesToRow) {
    all.add(new Mark(place, mayApplyToBatch, appliesToRow));
    marks.add(all.get(all.size() - 1));
  }

  /** Spares the rows of a batch a look at the marks that none of them has. */
  void findActive() {
    marks.clear();
    for (Mark mark : all) {
      if (mark.mayApply.getAsBoolean()) {
        marks.add(mark);
      }
    }
  }

  @Override
  public void addTo(Bytes value, int row) {
    for (int i = 0; i < marks.size(); i++) {
      if (marks.get(i).applies.test(row)) {
        IntegerCells.add(marks.get(i).place, value);
      }
    }
  }
}
