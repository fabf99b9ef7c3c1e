package secsort.core.shuffle;

import secsort.core.bytes.Bytes;

/** Some of one key's entries. Its source reuses it, and the arrays behind it, for the next one. */
public final class Run {
  /** The weight of a run in a line or a spill. A merge holds about one for every buffer. */
  public static final int USUAL_BYTES = 8 * 1024;

  /** In {@link CellText}. */
  public final Bytes key = new Bytes();

  public Entries entries = new Entries();
  public int from;
  public int to;

  /** False only if the run holds all of its source's entries for the key. */
  public boolean sorted = true;

  /** How many more rows it stands for, which {@code --limit} or {@code --distinct} has cut. */
  public long cut;

  /** Orders runs by key, then those that are not sorted first, then by their first entries. */
  public boolean precedes(Run other) {
    int order = key.compareTo(other.key.array(), 0, other.key.length());
    if (order != 0) {
      return order < 0;
    }
    return (sorted && other.sorted)
        ? entries.compare(from, other.entries, other.from) < 0
        : !sorted;
  }
}
