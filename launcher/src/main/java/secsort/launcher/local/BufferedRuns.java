package secsort.launcher.local;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.ByteStringList;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.RunSource;
import secsort.mapper.pack.SortedBuffer;

/** A buffer that has stayed in memory. */
record BufferedRuns(SortedBuffer buffer) implements StoredRuns {
  @Override
  public List<Sample> samples() {
    ByteStringList keys = buffer.keys();
    int rows = buffer.rowsBefore(keys.size());
    double bytesPerRow = buffer.weight() / (rows + 1.0);
    List<Sample> samples = new ArrayList<>();
    for (int start = 0, group = 1; group <= keys.size(); group++) {
      int rowsSince = buffer.rowsBefore(group) - buffer.rowsBefore(start);
      if (rowsSince > rows / SAMPLES || group == keys.size()) {
        samples.add(
            Sample.of(
                keys.array(),
                keys.start(start),
                keys.end(start),
                (long) (rowsSince * bytesPerRow)));
        start = group;
      }
    }
    return samples;
  }

  @Override
  public RunSource open(Bytes from, @Nullable Bytes to) {
    return buffer.runs(groupsBelow(from), to == null ? buffer.keys().size() : groupsBelow(to));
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
