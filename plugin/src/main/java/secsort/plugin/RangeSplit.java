package secsort.plugin;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.InputSplit;

/** A {@link MapTask}, as Hadoop stores it. */
final class RangeSplit implements InputSplit {
  private MapTask task;

  /** For Hadoop, which then calls {@link #readFields}. */
  RangeSplit() {
    this(new MapTask(Collections.emptyList(), 0, Collections.emptyList()));
  }

  RangeSplit(MapTask task) {
    this.task = task;
  }

  MapTask task() {
    return task;
  }

  @Override
  public long getLength() {
    return task.bytes();
  }

  @Override
  public String[] getLocations() {
    return task.hosts().toArray(new String[0]);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    Text.writeString(out, task.toString());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    task = MapTask.parse(Text.readString(in));
  }

  @Override
  public String toString() {
    return task.ranges().isEmpty() ? "" : task.ranges().get(0).toString();
  }
}
