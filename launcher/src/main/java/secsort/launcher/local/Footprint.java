package secsort.launcher.local;

import java.util.List;
import secsort.core.disk.Spool;
import secsort.reducer.merge.GroupMerger;
import secsort.reducer.output.ResultFormat;

/**
 * The heap, in bytes, that stored runs take, and that merging them does.
 *
 * @param retained until the job ends
 * @param readers what each lane holds to read them
 * @param runs the weight of the heaviest run of each source, of which a merge may keep a copy
 */
record Footprint(long retained, long readers, long runs, long longestEntry, long longestKey) {
  static final Footprint NONE = new Footprint(0, 0, 0, 0, 0);

  /** A range's output waits for its turn, and beyond so many bytes in a temporary file. */
  static final int OUTPUT_IN_MEMORY = 4 << 20;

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

  /** With what each lane's sink takes. */
  Footprint writing(ResultFormat format) {
    return plus(new Footprint(0, format.bytesNeeded(longestEntry), 0, 0, 0));
  }

  /** What one lane takes, which merges a range of keys from all sources. */
  long lane() {
    return readers
        + GroupMerger.bytesNeeded(runs)
        + OUTPUT_IN_MEMORY
        + 2 * Spool.BLOCK
        + COPIES_OF_ENTRY * longestEntry
        + COPIES_OF_KEY * longestKey;
  }

  /** How many lanes fit in that much heap. */
  int lanesIn(long bytes) {
    return (int) Math.max(0, (bytes - retained) / lane());
  }
}
