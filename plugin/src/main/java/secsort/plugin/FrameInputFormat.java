package secsort.plugin;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.security.TokenCache;

/**
 * Feeds mappers {@link Frames} rather than lines, so that any charset arrives intact. Each input is
 * the percent-encoded URI of one file, never a glob or a folder. Hadoop's split sizes apply.
 */
public final class FrameInputFormat implements InputFormat<NullWritable, Chunk> {
  /** At {@link Long#MAX_VALUE}, no file is cut. */
  public static final String MIN_SIZE = "mapreduce.input.fileinputformat.split.minsize";

  private static final String MAX_SIZE = "mapreduce.input.fileinputformat.split.maxsize";

  @Override
  public InputSplit[] getSplits(JobConf job, int hint) throws IOException {
    List<FileRange> files = new ArrayList<>();
    long blockSize = 1;
    for (Path input : FileInputFormat.getInputPaths(job)) {
      String uri = input.toString();
      if (FileRange.isLocal(uri)) {
        files.add(FileRange.whole(files.size(), uri, Files.size(FileRange.localPath(uri))));
        blockSize = Math.max(blockSize, job.getLong("fs.local.block.size", 32 << 20));
      } else {
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), new Path[] {path(uri)}, job);
        FileStatus status = path(uri).getFileSystem(job).getFileStatus(path(uri));
        files.add(FileRange.whole(files.size(), uri, status.getLen()));
        blockSize = Math.max(blockSize, status.getBlockSize());
      }
    }
    long least = job.getLong(MIN_SIZE, 1);
    boolean cut = least != Long.MAX_VALUE;
    long size =
        Math.max(cut ? least : 1, Math.min(job.getLong(MAX_SIZE, Long.MAX_VALUE), blockSize));
    List<InputSplit> splits = new ArrayList<>();
    for (List<FileRange> ranges : Splitter.split(files, Math.max(1, size), cut)) {
      splits.add(new RangeSplit(ranges, hosts(ranges.get(0), job)));
    }
    return splits.toArray(new InputSplit[0]);
  }

  public static Path path(String uri) {
    return new Path(URI.create(uri));
  }

  private static String[] hosts(FileRange range, JobConf job) throws IOException {
    if (FileRange.isLocal(range.uri())) {
      return new String[0];
    }
    Path file = path(range.uri());
    BlockLocation[] blocks =
        file.getFileSystem(job).getFileBlockLocations(file, range.start() + range.length() / 2, 1);
    return blocks.length == 0 ? new String[0] : blocks[0].getHosts();
  }

  @Override
  public RecordReader<NullWritable, Chunk> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) {
    return new FrameReader((RangeSplit) split, job);
  }
}
