package secsort.launcher.local;

import java.util.List;
import secsort.reducer.merge.GroupMerger;

/**
 * The heap, in bytes, that stored runs take, and that merging them does.
 *
 * @param retained until the job ends
 * @param readers what each lane holds to read them
 * @param runs the weight of the heaviest run of each source, of which a merge may keep a copy
 */
record Footprint(long retained, long readers, long runs, long longestEntry, long longestKey) {
  static final Footprint NONE = new Footprint(0, 0, 0, 0, 0);

  /** One as it is read, and one as it is compared or printed. */
  private static final int COPIES_OF_ENTRY = 2;

  /** The range's two bounds, the group's key, and that as it is printed. */
  private static final int COPIES_OF_KEY = 5;

  static Footprint of(List<? extends StoredRuns> stored) {
    Footprint all = NONE;
    for (StoredRuns runs : stored) {
      all = all.plus(runs.footprint());
    }
    return all;
  }

  Footprint plus(Footprint other) {
    return new Footprint(
        retained + other.retained,
        readers + other.readers,
        runs + other.runs,
        Math.max(longestEntry, other.longestEntry),
        Math.max(longestKey, other.longestKey));
  }

  /** What one lane takes, which merges a range of keys from all sources. */
  long lane() {
    return readers
        + GroupMerger.bytesNeeded(runs)
        + RangeOutput.MOST_BYTES
        + COPIES_OF_ENTRY * longestEntry
        + COPIES_OF_KEY * longestKey;
  }

  /** How many lanes fit in that much heap. */
  int lanesIn(long bytes) {
    return (int) Math.max(0, (bytes - retained) / lane());
  }
}
