package secsort.launcher.plan;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import secsort.core.report.ReadLimits;

/**
 * How {@code --memory} is shared among a job's processes. All sizes are in MiB.
 *
 * @param mappers how many run at once
 * @param reducers how many run at once
 * @param hadoop null on the local engine
 */
public record MemoryBudget(
    long total,
    int mappers,
    long mapperHeap,
    int reducers,
    long reducerHeap,
    ReadLimits limits,
    @Nullable HadoopShare hadoop) {

  /**
   * What Hadoop's JVM has.
   *
   * @param mergeWidth how many files it merges at once; it holds a line of each
   * @param forLongLines whether its buffers are to leave most of the heap to those lines
   * @param runBytes of a packed run; a reducer holds one for each buffer that the mappers filled
   */
  public record HadoopShare(long heap, int mergeWidth, boolean forLongLines, int runBytes) {}

  /** That of a Hadoop engine. */
  public HadoopShare hadoopShare() {
    return requireNonNull(hadoop);
  }
}
