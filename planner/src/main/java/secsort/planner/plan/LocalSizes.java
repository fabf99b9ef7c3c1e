package secsort.planner.plan;

import secsort.base.report.ReadLimits;
import secsort.job.model.Job;
import secsort.mapper.input.MapperMemory;
import secsort.sorter.SorterSizes;

/**
 * How finely the local engine divides its work. None of it changes the result.
 *
 * @param taskBytes of input, which a thread takes at a time
 * @param bufferBytes of each thread's buffer
 * @param stretchBytes of the rows that a thread sorts and writes at a time
 * @param mergeBytes of heap, for all that is stored, sorted and written once the input is read
 */
public record LocalSizes(
    int threads,
    long taskBytes,
    long bufferBytes,
    ReadLimits limits,
    long stretchBytes,
    long mergeBytes)
    implements MemoryBudget {
  /** What {@code --distinct} and a number's spellings have in any case. */
  public static final long LEAST_POOL = 4 << 20;

  /** With so many tasks for each thread, all finish at about the same time. */
  private static final int TASKS_PER_THREAD = 32;

  private static final long STRETCH_OF_TEXT = 2 << 20;

  /** A row group ends with its stretch, and readers like large ones. */
  private static final long STRETCH_OF_PARQUET = 32 << 20;

  /** Each task's range and receipt stay in memory. */
  private static final int MOST_TASKS = 4096;

  /** The young generation, the plan and the least pool. */
  private static final long BESIDE_MERGE = (12 << 20) + LEAST_POOL;

  /** For threads that each have the limits' heap, first as mappers and then as reducers. */
  static LocalSizes of(int threads, ReadLimits limits, long inputBytes, boolean writesParquet) {
    long shareMiB = limits.heapMiB();
    long taskBytes =
        Math.max(
            Math.max(1 << 20, inputBytes / MOST_TASKS),
            Math.min(inputBytes / threads / TASKS_PER_THREAD, 16 << 20));
    return new LocalSizes(
        threads,
        taskBytes,
        MapperMemory.bufferIn(shareMiB << 20),
        limits,
        writesParquet ? STRETCH_OF_PARQUET : STRETCH_OF_TEXT,
        ((threads * shareMiB) << 20) - BESIDE_MERGE);
  }

  @Override
  public int mappers() {
    return threads;
  }

  /** Those of the sorter once the input is read. */
  public SorterSizes sorter(Job job) {
    return SorterSizes.of(bufferBytes)
        .readingIn(Math.min(laneRoom(job) / threads / 4, bufferBytes));
  }

  /**
   * Rows that a step holds cannot go to disk, so a few long ones get room even where the lanes
   * would leave none.
   */
  public long leastPool(Job job) {
    return Math.max(LEAST_POOL, job.windows().rowsHeld() > 0 ? mergeBytes / 4 : 0);
  }

  /** The heap for the stored runs and the lanes, which leave half if a step may need it. */
  public long laneRoom(Job job) {
    return job.remembersValues() || job.windows().rowsHeld() > 0 ? mergeBytes / 2 : mergeBytes;
  }
}
