package secsort.launcher;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.Job;
import secsort.core.Option;
import secsort.core.RowLimit;
import secsort.mapper.Layout;

/**
 * All that an engine needs to run a job.
 *
 * @param layout null if no rows could be looked at
 * @param split whether a file may be shared among mappers
 */
record Plan(
    Job job, RunOptions options, List<Source> sources, @Nullable Layout layout, boolean split) {
  /** With less input than this, another mapper costs more to start than it saves. */
  private static final long LEAST_SHARE = 8 << 20;

  Plan unsplit() {
    return new Plan(job, options, sources, layout, false);
  }

  /** The input's size on disk. */
  long bytes() {
    long bytes = 0;
    for (Source source : sources) {
      bytes += source.length();
    }
    return bytes;
  }

  /** The bytes for each of at most so many mappers on this machine. */
  long share(int mappers) {
    return Math.max(LEAST_SHARE, bytes() / mappers + 1);
  }

  /** The arguments of a mapper that is fed frames. */
  List<String> mapperArguments(MemoryBudget memory) {
    List<String> arguments = new ArrayList<>(options.jobArguments());
    arguments.add(Option.FRAMED.toString());
    arguments.add(Option.LONGEST_ROW.with(RowLimit.within(memory.mapperHeap())));
    if (layout != null) {
      arguments.addAll(layout.toArguments());
    }
    return arguments;
  }
}
