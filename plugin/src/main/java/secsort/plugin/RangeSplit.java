package secsort.plugin;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.InputSplit;

/** One map task's ranges, as Hadoop stores them. */
final class RangeSplit implements InputSplit {
  private final List<FileRange> ranges;
  private final String[] hosts;

  /** For Hadoop, which then calls {@link #readFields}. */
  RangeSplit() {
    this(new ArrayList<>(), new String[0]);
  }

  RangeSplit(List<FileRange> ranges, String[] hosts) {
    this.ranges = ranges;
    this.hosts = hosts;
  }

  List<FileRange> ranges() {
    return ranges;
  }

  @Override
  public long getLength() {
    return ranges.stream().mapToLong(FileRange::length).sum();
  }

  @Override
  public String[] getLocations() {
    return hosts;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(ranges.size());
    for (FileRange range : ranges) {
      out.writeInt(range.rank());
      out.writeUTF(range.uri());
      out.writeLong(range.start());
      out.writeLong(range.end());
      out.writeBoolean(range.isLast());
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    for (int left = in.readInt(); left > 0; left--) {
      ranges.add(
          new FileRange(
              in.readInt(), in.readUTF(), in.readLong(), in.readLong(), in.readBoolean()));
    }
  }

  @Override
  public String toString() {
    return ranges.isEmpty()
        ? ""
        : ranges.get(0).uri() + ":" + ranges.get(0).start() + "+" + getLength();
  }
}
