package secsort.plugin;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progressable;

/** Writes the reducer's bytes to its part file exactly as they come. */
public final class ChunkOutputFormat extends FileOutputFormat<NullWritable, Chunk> {

  @Override
  public RecordWriter<NullWritable, Chunk> getRecordWriter(
      FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
    Path part = getTaskOutputPath(job, name);
    FileSystem files = part.getFileSystem(job);
    // The raw one leaves no .crc file beside each part.
    FSDataOutputStream out =
        (files instanceof LocalFileSystem ? ((LocalFileSystem) files).getRaw() : files)
            .create(part, progress);
    return new RecordWriter<NullWritable, Chunk>() {
      @Override
      public void write(NullWritable key, Chunk chunk) throws IOException {
        chunk.writeTo(out);
      }

      /** Hadoop calls this after the reducer has exited, also when it failed. */
      @Override
      public void close(Reporter reporter) throws IOException {
        TaskReports.upload(job);
        out.close();
      }
    };
  }
}
