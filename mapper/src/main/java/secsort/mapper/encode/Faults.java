package secsort.mapper.encode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The first fault of each row of a batch, and the sort column that it lies in. */
final class Faults {
  private @Nullable Fault[] faults = {};
  private int[] steps = {};
  private boolean any;

  void clear(int rows) {
    if (rows > faults.length) {
      faults = new Fault[2 * rows];
      steps = new int[2 * rows];
    } else if (any) {
      Arrays.fill(faults, null);
    }
    any = false;
  }

  /** Notes a fault, unless the row has an earlier one. */
  void add(int row, Fault fault, int step) {
    if (faults[row] == null || fault == Fault.HEADER) {
      faults[row] = fault;
      steps[row] = step;
      any = true;
    }
  }

  boolean isEmpty() {
    return !any;
  }

  @Nullable Fault of(int row) {
    return faults[row];
  }

  int step(int row) {
    return steps[row];
  }
}
