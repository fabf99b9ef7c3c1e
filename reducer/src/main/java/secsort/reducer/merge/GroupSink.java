package secsort.reducer.merge;

import java.io.IOException;
import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.Entries;

/**
 * Takes the result, group by group and in its final order. It never needs a whole group at once.
 */
public interface GroupSink {
  /** Prints the names that the result begins with, in a format that has a header. */
  default void header(List<String> cells) throws IOException {}

  /** Whether it wants a key's typed cells as they are, and not as text. */
  default boolean takesTypedCells() {
    return false;
  }

  /** Writes what it has held back, at the end of a stretch of groups. */
  default void flush() throws IOException {}

  /**
   * The {@code key} is the {@code shuffleKey} without its hidden cells. Both are in {@link
   * CellText}, and stay as they are until the group ends.
   */
  void startGroup(Bytes key, Bytes shuffleKey) throws IOException;

  /** Takes the group's next entries. */
  void add(Entries entries, int from, int to) throws IOException;

  /** Ends a group, which has had at least one entry. */
  void endGroup() throws IOException;
}
