package secsort.mapper.pack;

import secsort.core.bytes.Bytes;

/** The entries in a {@link RunPacker}'s buffer, in the order of their rows. */
interface Entries {
  /**
   * Stores a copy of the entry, or returns false if it is not of the kind that this store holds.
   */
  boolean add(Bytes entry);

  /** The bytes in use, with those that {@link #arrange} and sorting will need. */
  long bytesAtFlush(int largestGroup);

  /** Puts each row's entry at the row's position. It takes no more entries after that. */
  void arrange(IntPages positions, int largestGroup);

  /** Sorts a range of the arranged entries, and gives them to the writer. */
  void writeSorted(int from, int to, RunWriter writer);
}
