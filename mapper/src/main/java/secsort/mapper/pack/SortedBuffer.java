package secsort.mapper.pack;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.ByteStringList;
import secsort.core.shuffle.Entries;
import secsort.core.shuffle.EntrySorter;
import secsort.core.shuffle.Run;
import secsort.core.shuffle.RunSource;
import secsort.core.shuffle.ValueFilter;

/**
 * A buffer's keys in order, each with its group of entries. Large groups are sorted at once. The
 * others wait until they are read, and a reader that sorts them anyway may take them as they are.
 */
public final class SortedBuffer {

  /** The bytes of a run that is read from memory, where there is one buffer for each core. */
  private static final int LARGE_RUN = 1 << 20;

  private static final int LARGE_GROUP = LARGE_RUN / Entries.OVERHEAD;

  private final ByteStringList keys;
  private final int[] starts;
  private final Entries entries;

  /** By group: the rows that were past {@code --limit} as they came. It may be empty. */
  private final long[] turnedAway;

  private final int heaviest;
  private final boolean tailsAreAlike;
  private int largestGroup;
  private int longestKey;

  SortedBuffer(
      ByteStringList keys, int[] starts, Entries entries, int longestTail, long[] turnedAway) {
    this.turnedAway = turnedAway;
    this.heaviest = Entries.OVERHEAD + longestTail;
    this.tailsAreAlike = (long) heaviest * entries.size() < 4 * entries.weight();
    this.keys = keys;
    this.starts = starts;
    this.entries = entries;
    EntrySorter sorter = new EntrySorter();
    for (int group = 0; group < keys.size(); group++) {
      largestGroup = Math.max(largestGroup, starts[group + 1] - starts[group]);
      longestKey = Math.max(longestKey, keys.end(group) - keys.start(group));
      if (starts[group + 1] - starts[group] > LARGE_GROUP) {
        sorter.sort(entries, starts[group], starts[group + 1]);
      }
    }
  }

  public ByteStringList keys() {
    return keys;
  }

  /** How many rows the groups before this one have. */
  public int rowsBefore(int group) {
    return starts[group];
  }

  public long retainedBytes() {
    return entries.retainedBytes()
        + keys.retainedBytes()
        + (long) Integer.BYTES * starts.length
        + (long) Long.BYTES * turnedAway.length;
  }

  /** What a reader of {@link #runs} takes to sort the groups. */
  public long bytesOfReader() {
    return EntrySorter.bytesNeeded(Math.min(largestGroup, LARGE_GROUP));
  }

  /** The greatest weight of one of its {@link #runs}, but for an entry that is longer by itself. */
  public long heaviestRun() {
    return Math.min((long) largestGroup * heaviest, LARGE_RUN);
  }

  public int longestEntry() {
    return heaviest;
  }

  public int longestKey() {
    return longestKey;
  }

  /** About the bytes of its keys and entries. */
  public long weight() {
    return entries.weight() + keys.bytes().length();
  }

  /** All groups as sorted runs of that size for shuffle lines, less what the filter cuts. */
  public RunSource sortedRuns(ValueFilter filter, int runBytes) {
    return new Runs(0, keys.size(), runBytes, filter, false);
  }

  /** All groups as runs for a spill file, less what the filter cuts. */
  public RunSource runsToSpill(ValueFilter filter) {
    return new Runs(0, keys.size(), Run.USUAL_BYTES, filter, !filter.isActive());
  }

  /** A range of the groups. Threads may read ranges that do not overlap at the same time. */
  public RunSource runs(int from, int to) {
    return new Runs(from, to, LARGE_RUN, null, true);
  }

  private final class Runs implements RunSource {
    private final int lastGroup;
    private final int runBytes;

    /** So many entries fit in a run, which spares a look at their tails. */
    private final int surelyFit;

    private final @Nullable ValueFilter filter;
    private final boolean mayBeUnsorted;
    private final EntrySorter sorter = new EntrySorter();
    private final Run run = new Run();
    private int group;
    private int groupEnd;
    private int readUpTo;

    Runs(int from, int to, int runBytes, @Nullable ValueFilter filter, boolean mayBeUnsorted) {
      this.group = from;
      this.lastGroup = to;
      this.runBytes = runBytes;
      this.surelyFit = Math.max(1, runBytes / heaviest);
      this.filter = filter;
      this.mayBeUnsorted = mayBeUnsorted;
      run.entries = entries;
    }

    @Override
    public @Nullable Run next() throws IOException {
      run.cut = 0;
      run.from = run.to;
      if (run.to == groupEnd) {
        if (group == lastGroup) {
          return null;
        }
        startGroup();
      }
      run.to = run.sorted ? runEnd() : groupEnd;
      return run;
    }

    private void startGroup() throws IOException {
      run.key.set(keys.array(), keys.start(group), keys.end(group));
      run.from = starts[group];
      run.cut = turnedAway.length == 0 ? 0 : turnedAway[group];
      groupEnd = starts[++group];
      int size = groupEnd - run.from;
      if (groupEnd > readUpTo) {
        readUpTo = Math.min(starts[lastGroup], run.from + Entries.READ_AHEAD);
        entries.readAhead(run.from, readUpTo);
      }
      run.sorted =
          !mayBeUnsorted
              || size > LARGE_GROUP
              || (size >= surelyFit && entries.weight(run.from, groupEnd) > runBytes);
      if (run.sorted && size > 1 && size <= LARGE_GROUP) {
        sorter.sort(entries, run.from, groupEnd);
      }
      if (filter != null && filter.isActive()) {
        int kept = filter.apply(entries, run.from, groupEnd);
        filter.endGroup();
        run.cut += (long) groupEnd - kept;
        groupEnd = kept;
      }
    }

    /** An entry that is longer than a run has one to itself. */
    private int runEnd() {
      int end = Math.min(run.from + surelyFit, groupEnd);
      if (end == groupEnd || tailsAreAlike) {
        return end;
      }
      long room = runBytes - entries.weight(run.from, end);
      while (end < groupEnd && (room -= entries.weight(end, end + 1)) >= 0) {
        end++;
      }
      return end;
    }
  }
}
