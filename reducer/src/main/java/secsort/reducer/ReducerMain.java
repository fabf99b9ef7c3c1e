package secsort.reducer;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.job.Job;
import secsort.core.report.Report;
import secsort.core.shuffle.ShuffleLine;
import secsort.core.shuffle.ValueFilter;
import secsort.core.task.HadoopTask;
import secsort.core.task.Task;
import secsort.reducer.merge.Groups;
import secsort.reducer.merge.KeyGuard;
import secsort.reducer.merge.OrderFaults;
import secsort.reducer.merge.ShuffleReader;
import secsort.reducer.output.ResultWriter;

/** The reducer: sorted shuffle lines on stdin, the result on stdout. */
public final class ReducerMain extends Task {
  /** Room for some 200,000 short keys, and little beside any heap. */
  private static final long KEY_MEMORY = 8 << 20;

  private final InputStream in;
  private final OutputStream out;
  private final long keyMemory;
  private boolean remembersValues;

  /** A reducer that spends {@code keyMemory} bytes on remembering keys. */
  public ReducerMain(InputStream in, OutputStream out, long keyMemory) {
    this.in = in;
    this.out = out;
    this.keyMemory = keyMemory;
  }

  public static void main(String[] arguments) {
    InputStream in = new FileInputStream(FileDescriptor.in);
    System.exit(
        new ReducerMain(in, new FileOutputStream(FileDescriptor.out), KEY_MEMORY)
            .execute(arguments));
  }

  @Override
  public void run(Job job, CommandLine line, Report report) throws IOException {
    ShuffleLine format = new ShuffleLine(job);
    OrderFaults faults = new OrderFaults(format);
    faults.requireKeysKeptTogether();
    ValueFilter filter = new ValueFilter(job, Long.MAX_VALUE);
    remembersValues = filter.remembers();
    ResultWriter result = new ResultWriter(job, out, line.has(Option.KEYED));
    Groups groups = new Groups(format.entryOrder(), filter, result, report);
    new ShuffleReader(in, format, new KeyGuard(keyMemory), faults, groups).readAll();
    int part = (int) HadoopTask.setting("mapreduce.task.partition", 0);
    report.parts().add(new Report.Part(part, result.finish()));
  }

  @Override
  protected String outOfMemory() {
    String raise = "Raise --memory (for bin/reducer, SECSORT_REDUCER_HEAP), or ";
    return remembersValues
        ? "the reducer ran out of memory: --distinct has to remember every value of a group. "
            + raise
            + "add --limit."
        : "the reducer ran out of memory for the open runs of one key. "
            + raise
            + "give --no-pack.";
  }
}
