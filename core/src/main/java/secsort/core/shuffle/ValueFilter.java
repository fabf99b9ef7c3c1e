package secsort.core.shuffle;

import secsort.core.bytes.ByteStringSet;
import secsort.core.bytes.Bytes;
import secsort.core.job.Job;

/**
 * Applies {@code --distinct} and {@code --limit} to a group's values, which it sees in order. What
 * it cuts from part of a group it would also cut from the whole, so the mapper may use it too.
 */
public final class ValueFilter {
  private final boolean distinct;
  private final boolean repeatsAreNeighbours;
  private final long limit;
  private final long memory;
  private final Bytes previous = new Bytes();
  private final ByteStringSet seen = new ByteStringSet();
  private long kept;

  /** Once a group's remembered values take {@code memory} bytes, the rest of the group passes. */
  public ValueFilter(Job job, long memory) {
    this.distinct = job.distinct();
    this.repeatsAreNeighbours = distinct && job.valueFixesOrder();
    this.limit = job.limit();
    this.memory = memory;
  }

  /** Whether it can ever cut a value. */
  public boolean isActive() {
    return distinct || limit != Long.MAX_VALUE;
  }

  /** Whether it holds a group's values in memory. */
  public boolean remembers() {
    return distinct && !repeatsAreNeighbours;
  }

  public void startGroup() {
    kept = 0;
    if (remembers()) {
      seen.clear();
    }
  }

  /** Whether the group's next value stays. */
  public boolean keeps(byte[] value, int from, int to) {
    if (kept == limit) {
      return false;
    }
    if (repeatsAreNeighbours) {
      if (kept > 0 && previous.matches(value, from, to)) {
        return false;
      }
      previous.set(value, from, to);
    } else if (distinct) {
      if (seen.size() >= memory) {
        return true;
      }
      if (!seen.add(value, from, to)) {
        return false;
      }
    }
    kept++;
    return true;
  }
}
