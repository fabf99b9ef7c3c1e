package secsort.mapper.encode;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import secsort.base.report.Observations;
import secsort.mapper.input.OpenSplit;

/**
 * {@code --where} on a batch: it marks the rows that a condition leaves out, in the place of any
 * fault that they have.
 */
final class RowFilter {
  private final List<BoundCondition> conditions = new ArrayList<>();

  /** By condition: the rows in which it has no cell to go by. */
  private final List<IntPredicate> unreadable = new ArrayList<>();

  private final BitSet tooWide = new BitSet();

  void add(BoundCondition condition, IntPredicate isUnreadable) {
    conditions.add(condition);
    unreadable.add(isUnreadable);
  }

  List<BoundCondition> conditions() {
    return conditions;
  }

  /** Call it once the rows' own faults are known. The function gives a row's line. */
  void apply(int rows, IntToLongFunction lines, Faults faults) {
    tooWide.clear();
    for (int row = 0; row < rows && !conditions.isEmpty() && !faults.isEmpty(); row++) {
      tooWide.set(row, faults.of(row) == Fault.TOO_WIDE);
    }
    for (int i = 0; i < conditions.size(); i++) {
      conditions.get(i).read(rows, lines);
      apply(conditions.get(i), unreadable.get(i), rows, faults);
    }
  }

  private void apply(BoundCondition condition, IntPredicate isUnreadable, int rows, Faults faults) {
    Fault how = condition.isNegated() ? Fault.EXCLUDED : Fault.UNMATCHED;
    // In a row that is too wide the cells may have shifted, and so differ from any text by
    // accident.
    boolean judgesWideRows = condition.isNegated() || condition.source.index() <= 0;
    for (int row = 0; row < rows; row++) {
      Fault own = condition.faults.of(row);
      if (own != null) {
        faults.add(row, own, condition.faults.column(row));
      } else if (!condition.holds(row)
          && !isUnreadable.test(row)
          && (judgesWideRows || !tooWide.get(row))) {
        faults.filter(row, how);
      }
    }
  }

  void noteObservations(OpenSplit split, Observations observations) {
    for (BoundCondition condition : conditions) {
      condition.noteObservations(split, observations);
    }
  }
}
