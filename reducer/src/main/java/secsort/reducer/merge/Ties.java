package secsort.reducer.merge;

import java.util.ArrayList;
import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.FieldOrder;

/**
 * The entries that have one number, counted by spelling. The sorters leave {@code 1.5} and {@code
 * 1.50} in any order, and a hot key may hold too many of them to keep.
 */
final class Ties {
  private static final class Spelling {
    final Bytes entry = new Bytes();
    long count;
  }

  private final FieldOrder order;

  /** In the result's order. */
  private final List<Spelling> spellings = new ArrayList<>();

  Ties(FieldOrder order) {
    this.order = order;
  }

  boolean isEmpty() {
    return spellings.isEmpty();
  }

  /** Whether the run is at the number that is being counted. */
  boolean isSameNumber(Run run) {
    Bytes entry = spellings.get(0).entry;
    return order.compareAsSorters(
            entry.array(), 0, entry.length(), run.bytes(), run.start(), run.end())
        == 0;
  }

  void count(Run run) {
    int low = 0;
    for (int high = spellings.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      Spelling known = spellings.get(middle);
      if (known.entry.matches(run.bytes(), run.start(), run.end())) {
        known.count++;
        return;
      }
      if (order.compare(
              known.entry.array(), 0, known.entry.length(), run.bytes(), run.start(), run.end())
          < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    Spelling added = new Spelling();
    added.entry.set(run.bytes(), run.start(), run.end());
    added.count = 1;
    spellings.add(low, added);
  }

  /** Prints what was counted, and forgets it. */
  void printTo(Groups groups) {
    for (Spelling spelling : spellings) {
      for (long i = 0; i < spelling.count; i++) {
        groups.add(spelling.entry.array(), 0, spelling.entry.length());
      }
    }
    spellings.clear();
  }
}
