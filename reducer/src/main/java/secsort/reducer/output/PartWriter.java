package secsort.reducer.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import secsort.core.bytes.BlockWriter;
import secsort.core.job.PartFilters;
import secsort.core.report.CheckedOutput;
import secsort.core.report.Report;
import secsort.core.task.HadoopTask;

/**
 * Writes one part, on every engine: its header, and then what {@link GroupEncoder}s give. Closing
 * it without {@link #finish} gives the part up.
 */
public final class PartWriter implements AutoCloseable {
  private final int number;
  private final CheckedOutput target;
  private final PartStream stream;
  private final Report report;

  /** A command runs below {@code folder}. The {@code target} stays open. */
  public PartWriter(
      int number, CheckedOutput target, PartFilters filters, Path folder, Report report)
      throws IOException {
    this.number = number;
    this.target = target;
    this.stream = new PartStream(target, filters, folder);
    this.report = report;
  }

  /** Writes the header, and returns where to append the encoded groups, in their order. */
  public OutputStream start(ResultFormat format) throws IOException {
    // Parts that are to be merged need the header once.
    if (!format.header().isEmpty() && !(format.keyed() && number > 0)) {
      BlockWriter header = new BlockWriter(stream.lines());
      format.sink(header, report).header(format.header());
      header.flush();
    }
    return stream.lines();
  }

  /** Ends the part, and vouches for it in the report. */
  public void finish() throws IOException {
    stream.finish();
    report.parts().add(new Report.Part(number, target.written(), HadoopTask.attempt()));
  }

  @Override
  public void close() {
    stream.close();
  }
}
