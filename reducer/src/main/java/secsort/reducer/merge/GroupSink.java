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

  /**
   * The {@code key} is the {@code shuffleKey} without its hidden cells. Both are in {@link
   * CellText}.
   */
  void startGroup(Bytes key, Bytes shuffleKey) throws IOException;

  /** Takes the group's next entries. */
  void add(Entries entries, int from, int to) throws IOException;

  /** Ends a group, which has had at least one entry. */
  void endGroup() throws IOException;
}
