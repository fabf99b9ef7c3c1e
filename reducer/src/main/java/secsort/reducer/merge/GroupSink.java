package secsort.reducer.merge;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.Entries;

/**
 * Takes the result, group by group and in its final order. It never needs a whole group at once.
 */
public interface GroupSink {
  /** The key is in {@link CellText}, and stays in place until the group ends. */
  void startGroup(Bytes key) throws IOException;

  /** Takes the group's next entries. */
  void add(Entries entries, int from, int to) throws IOException;

  /** Ends a group, which has had at least one entry. */
  void endGroup() throws IOException;
}
