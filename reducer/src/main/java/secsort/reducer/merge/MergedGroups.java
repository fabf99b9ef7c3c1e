package secsort.reducer.merge;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.Entries;

/** Takes each key's entries in their order, before {@code --limit} and {@code --distinct}. */
public interface MergedGroups {
  /** The key is in {@link CellText}, and stays as it is until the group ends. */
  void start(Bytes key) throws IOException;

  /** Whether it would drop all the rest of the group. */
  boolean isFull();

  /** Takes the group's next entries, and may overwrite them. */
  void add(Entries entries, int from, int to) throws IOException;

  /** Ends a group of so many rows, with those that were cut on the way here. */
  void end(long rows) throws IOException;
}
