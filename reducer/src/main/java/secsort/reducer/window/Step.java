package secsort.reducer.window;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.Entries;

/**
 * Takes groups one after another, each with its entries in order, and hands on to the next step
 * what it makes of them.
 */
interface Step {
  /** The key is in {@link secsort.core.cells.CellText}, and stays as it is until the group ends. */
  void start(Bytes key) throws IOException;

  /** Whether all the rest of the group would count as cut, so that nobody need merge it. */
  default boolean isFull() {
    return false;
  }

  /** Takes the group's next entries, which may be none, and may overwrite them. */
  void add(Entries entries, int from, int to) throws IOException;

  void end() throws IOException;
}
