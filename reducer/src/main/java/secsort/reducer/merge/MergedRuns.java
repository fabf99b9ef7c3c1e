package secsort.reducer.merge;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.shuffle.Run;
import secsort.core.shuffle.RunSource;

/**
 * The runs of several sources, in one order: what {@code sort} or Hadoop's shuffle does for lines.
 */
public final class MergedRuns implements RunSource {
  /**
   * A binary heap of the sources, by their current runs. The first one's run has been given out.
   */
  private final RunSource[] sources;

  private final Run[] runs;
  private int open;
  private boolean started;

  public MergedRuns(List<RunSource> all) throws IOException {
    sources = new RunSource[all.size()];
    runs = new Run[all.size()];
    for (RunSource source : all) {
      Run run = source.next();
      if (run != null) {
        sources[open] = source;
        runs[open++] = run;
      }
    }
    for (int at = open / 2 - 1; at >= 0; at--) {
      siftDown(at, sources[at], runs[at]);
    }
  }

  @Override
  public @Nullable Run next() throws IOException {
    if (started && open > 0) {
      Run run = sources[0].next();
      if (run != null) {
        siftDown(0, sources[0], run);
      } else {
        open--;
        siftDown(0, sources[open], runs[open]);
      }
    }
    started = true;
    return open == 0 ? null : runs[0];
  }

  private void siftDown(int from, RunSource source, Run run) {
    int at = from;
    for (int child = 2 * at + 1; child < open; child = 2 * at + 1) {
      if (child + 1 < open && runs[child + 1].precedes(runs[child])) {
        child++;
      }
      if (!runs[child].precedes(run)) {
        break;
      }
      sources[at] = sources[child];
      runs[at] = runs[child];
      at = child;
    }
    sources[at] = source;
    runs[at] = run;
  }
}
