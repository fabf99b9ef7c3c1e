package secsort.launcher.plan;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.Option;
import secsort.core.job.Job;
import secsort.core.report.RowLimit;
import secsort.launcher.files.InputFile;
import secsort.mapper.layout.Layout;

/**
 * All that an engine needs to run a job.
 *
 * @param layout null if no rows could be looked at
 * @param split whether a file may be shared among mappers
 */
public record Plan(
    Job job, RunOptions options, List<InputFile> sources, @Nullable Layout layout, boolean split) {
  /** With less input than this, another mapper costs more to start than it saves. */
  private static final long LEAST_SHARE = 8 << 20;

  public Plan unsplit() {
    return new Plan(job, options, sources, layout, false);
  }

  /** The input's size on disk. */
  public long bytes() {
    long bytes = 0;
    for (InputFile source : sources) {
      bytes += source.length();
    }
    return bytes;
  }

  /** The bytes for each of at most so many mappers on this machine. */
  public long share(int mappers) {
    return Math.max(LEAST_SHARE, bytes() / mappers + 1);
  }

  /** The arguments of a mapper that is fed frames. */
  public List<String> mapperArguments(MemoryBudget memory) {
    List<String> arguments = new ArrayList<>(options.jobArguments());
    arguments.add(Option.FRAMED.toString());
    arguments.add(Option.LONGEST_ROW.with(RowLimit.within(memory.mapperHeap())));
    if (layout != null) {
      arguments.addAll(layout.toArguments());
    }
    return arguments;
  }
}
