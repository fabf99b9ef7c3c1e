package secsort.reducer.merge;

import java.util.Arrays;
import secsort.core.shuffle.FieldOrder;
import secsort.core.shuffle.ShuffleLine;

/**
 * Merges the runs of one key, which arrive in the order of their first entries. Hot.
 *
 * <p>When a run arrives, all that lies below its first entry is final and is printed. Runs from one
 * mapper's buffer do not overlap, so the open runs number about as many as the buffers flushed,
 * however large the group.
 */
final class RunMerger {
  private final FieldOrder order;
  private final boolean tiesAreUnordered;
  private final OrderFaults faults;
  private final Groups groups;
  private final Ties ties;

  /** A binary heap of the open runs. After it come closed ones, for reuse. */
  private Run[] runs = new Run[0];

  private int open;

  RunMerger(ShuffleLine format, OrderFaults faults, Groups groups) {
    this.order = format.entryOrder();
    this.tiesAreUnordered = format.hasSpelling();
    this.faults = faults;
    this.groups = groups;
    this.ties = new Ties(order);
  }

  /** Takes the next run. {@code tie} says that the sorters rank it equal to the one before. */
  void add(byte[] bytes, int from, int headEnd, int to, long line, boolean tie) {
    if (open == runs.length) {
      runs = Arrays.copyOf(runs, 2 * open + 1);
      for (int i = open; i < runs.length; i++) {
        runs[i] = new Run(order, faults);
      }
    }
    int slot = open;
    Run run = runs[slot];
    run.load(bytes, from, headEnd, to, line);
    if (tie && tiesAreUnordered) {
      // A later run may yet bring an earlier spelling of this number, so none can be printed.
      while (open > 0 && runs[0].compareAsSorters(run) == 0) {
        countLeast();
      }
    } else {
      printTies();
      int mustBeBelow = tiesAreUnordered ? 0 : 1;
      while (open > 0 && runs[0].compareAsSorters(run) < mustBeBelow) {
        printLeast();
      }
    }
    runs[slot] = runs[open];
    siftUp(run, open++);
  }

  /** Prints all that is left. */
  void drain() {
    printTies();
    while (open > 0) {
      printLeast();
    }
  }

  private void printTies() {
    if (!ties.isEmpty()) {
      while (open > 0 && ties.isSameNumber(runs[0])) {
        countLeast();
      }
      ties.printTo(groups);
    }
  }

  private void countLeast() {
    ties.count(runs[0]);
    advanceLeast();
  }

  private void printLeast() {
    Run least = runs[0];
    groups.add(least.bytes(), least.start(), least.end());
    advanceLeast();
  }

  private void advanceLeast() {
    Run run = runs[0];
    if (!run.advance()) {
      Run last = runs[--open];
      runs[open] = run;
      run = last;
    }
    int at = 0;
    for (int child = 1; child < open; child = 2 * at + 1) {
      if (child + 1 < open && runs[child + 1].precedes(runs[child])) {
        child++;
      }
      if (!runs[child].precedes(run)) {
        break;
      }
      runs[at] = runs[child];
      at = child;
    }
    runs[at] = run;
  }

  private void siftUp(Run run, int from) {
    int at = from;
    while (at > 0 && run.precedes(runs[(at - 1) / 2])) {
      runs[at] = runs[(at - 1) / 2];
      at = (at - 1) / 2;
    }
    runs[at] = run;
  }
}
