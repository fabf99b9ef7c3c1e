package secsort.plugin;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.security.TokenCache;

/**
 * Feeds mappers {@link Frames} rather than lines, so that any charset arrives intact. The launcher
 * has planned the tasks, so no file system is asked about any file here.
 */
public final class FrameInputFormat implements InputFormat<NullWritable, Chunk> {
  /** The file in the client's current folder that has a line for each {@link MapTask}. */
  public static final String TASKS = "map-tasks";

  @Override
  public InputSplit[] getSplits(JobConf job, int hint) throws IOException {
    List<InputSplit> splits = new ArrayList<>();
    Set<Path> remoteFiles = new HashSet<>();
    for (String line : Files.readAllLines(Paths.get(TASKS))) {
      MapTask task = MapTask.parse(line);
      splits.add(new RangeSplit(task));
      for (FileRange range : task.ranges()) {
        if (!FileRange.isLocal(range.uri())) {
          remoteFiles.add(path(range.uri()));
        }
      }
    }
    TokenCache.obtainTokensForNamenodes(
        job.getCredentials(), remoteFiles.toArray(new Path[0]), job);
    return splits.toArray(new InputSplit[0]);
  }

  public static Path path(String uri) {
    return new Path(URI.create(uri));
  }

  @Override
  public RecordReader<NullWritable, Chunk> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) {
    return new FrameRecordReader((RangeSplit) split, job);
  }
}
