package secsort.launcher.plan;

import java.util.ArrayList;
import java.util.List;
import secsort.launcher.files.InputFile;
import secsort.plugin.FileRange;
import secsort.plugin.MapTask;

/**
 * Shares the input among mappers. Small files go together, so that each needs no JVM of its own.
 */
public final class TaskPlanner {
  /** Opening a file and looking at its first rows costs about as much as reading so many bytes. */
  private static final long COST_OF_A_FILE = 4096;

  private final long size;
  private final List<MapTask> tasks = new ArrayList<>();
  private List<FileRange> ranges = new ArrayList<>();
  private long bytes;

  private TaskPlanner(long size) {
    this.size = size;
  }

  /**
   * Tasks of about {@code size} bytes, in the inputs' order. They read each input from the URI of
   * its rank.
   */
  public static List<MapTask> plan(Plan plan, List<String> uris, long size, boolean cut) {
    TaskPlanner planner = new TaskPlanner(size);
    for (int rank = 0; rank < uris.size(); rank++) {
      InputFile input = plan.inputs().get(rank);
      planner.add(
          rank, input, uris.get(rank), cut && plan.mayCut(rank) && input.length() > size / 4);
    }
    planner.endTask();
    return planner.tasks;
  }

  private void add(int rank, InputFile input, String uri, boolean cut) {
    long start = 0;
    do {
      long end = cut ? start + Math.min(size - bytes, input.length() - start) : input.length();
      ranges.add(
          new FileRange(
              rank,
              input.isStream() ? uri : input.uri(),
              uri,
              start,
              end == input.length() ? Long.MAX_VALUE : end));
      bytes += end - start;
      start = end;
      if (bytes + COST_OF_A_FILE * (ranges.size() - 1) >= size) {
        endTask();
      }
    } while (start < input.length());
  }

  private void endTask() {
    if (!ranges.isEmpty()) {
      tasks.add(new MapTask(ranges, bytes, List.of()));
    }
    ranges = new ArrayList<>();
    bytes = 0;
  }
}
