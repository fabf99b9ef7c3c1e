package secsort.launcher.local;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.ByteStringList;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.RunSource;
import secsort.mapper.pack.SortedBuffer;

/** A buffer that has stayed in memory. */
record BufferedRuns(SortedBuffer buffer) implements StoredRuns {
  @Override
  public Footprint footprint() {
    return new Footprint(
        buffer.retainedBytes(),
        buffer.bytesOfReader(),
        buffer.heaviestRun(),
        buffer.longestEntry(),
        buffer.longestKey());
  }

  @Override
  public Index index() {
    int groups = buffer.keys().size();
    int rows = buffer.rowsBefore(groups);
    int[] starts = new int[Math.min(groups, MARKS + 1) + 1];
    int marks = 0;
    for (int group = 1; group <= groups; group++) {
      if (buffer.rowsBefore(group) - buffer.rowsBefore(starts[marks]) > rows / MARKS
          || group == groups) {
        starts[++marks] = group;
      }
    }
    return new GroupMarks(Arrays.copyOf(starts, marks + 1), buffer.weight() / (rows + 1.0));
  }

  private final class GroupMarks implements Index {
    /** The group at each mark, and the end. */
    private final int[] starts;

    private final double bytesPerRow;

    GroupMarks(int[] starts, double bytesPerRow) {
      this.starts = starts;
      this.bytesPerRow = bytesPerRow;
    }

    @Override
    public int marks() {
      return starts.length - 1;
    }

    @Override
    public long weight(int mark) {
      return (long)
          (bytesPerRow * (buffer.rowsBefore(starts[mark + 1]) - buffer.rowsBefore(starts[mark])));
    }

    @Override
    public void readKey(int mark, Bytes target) {
      ByteStringList keys = buffer.keys();
      target.set(keys.array(), keys.start(starts[mark]), keys.end(starts[mark]));
    }

    @Override
    public RunSource open(int firstMark, int endMark, Bytes from, @Nullable Bytes to) {
      return buffer.runs(groupsBelow(from), to == null ? buffer.keys().size() : groupsBelow(to));
    }
  }

  private int groupsBelow(Bytes bound) {
    ByteStringList keys = buffer.keys();
    int low = 0;
    for (int high = keys.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (bound.compareTo(keys.array(), keys.start(middle), keys.end(middle)) > 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
