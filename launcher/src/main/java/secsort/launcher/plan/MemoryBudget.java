package secsort.launcher.plan;

import secsort.core.report.Stderr;

/**
 * Shares {@code --memory} among a job's processes. All sizes are in MiB.
 *
 * @param mappers how many run at once
 * @param reducers how many run at once
 * @param sorter the buffer of {@code sort}, or the heap of Hadoop's JVM
 */
public record MemoryBudget(
    long total, int mappers, long mapperHeap, int reducers, long reducerHeap, long sorter) {
  // What processes were seen to hold beside their heaps, rounded up.
  private static final long LAUNCHER = 64;
  private static final long EXECUTABLE = 44;
  private static final long HADOOP = 112;

  private static final long LEAST_HEAP = 32;
  private static final long LEAST_HADOOP_HEAP = 80;

  /** Another mapper is worth its JVM only if its buffer can make runs of some length. */
  private static final long WORTHWHILE_HEAP = 64;

  /** A mapper's buffer stops growing at 1 GiB. */
  private static final long MOST_MAPPER_HEAP = 2048;

  private static final long TASK_DEFAULT = 2048;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** The mappers run beside an idle reducer; then {@code sort} and the reducer have it all. */
  public static MemoryBudget forPipe(RunOptions options) {
    long total = total(options, machineDefault(), LAUNCHER + 2 * (EXECUTABLE + LEAST_HEAP));
    long free = total - LAUNCHER - EXECUTABLE;
    int mappers = atOnce(free, CORES);
    long sorter = options.pack() ? 16 : free / 2;
    // sort holds some more than its buffer.
    return new MemoryBudget(
        total, mappers, mapperHeap(free, mappers), 1, free - sorter * 5 / 4, sorter);
  }

  /** Hadoop's JVM runs throughout, first beside the mappers and then beside the reducers. */
  public static MemoryBudget forEmbedded(RunOptions options) {
    long total =
        total(
            options,
            machineDefault(),
            LAUNCHER + HADOOP + LEAST_HADOOP_HEAP + EXECUTABLE + LEAST_HEAP);
    long hadoopHeap =
        Math.max(LEAST_HADOOP_HEAP, (total - LAUNCHER - HADOOP) / (options.pack() ? 4 : 2));
    long free = total - LAUNCHER - HADOOP - hadoopHeap;
    int mappers = atOnce(free, CORES);
    int reducers = atOnce(free, Math.min(CORES, Math.max(1, options.reducers())));
    return new MemoryBudget(
        total,
        mappers,
        mapperHeap(free, mappers),
        reducers,
        free / reducers - EXECUTABLE,
        hadoopHeap);
  }

  /**
   * One container holds Hadoop's JVM and one executable. YARN kills it at the limit: stay clear.
   */
  public static MemoryBudget forTask(RunOptions options) {
    long overhead = 2 * (HADOOP + EXECUTABLE);
    long total = total(options, TASK_DEFAULT, overhead + 2 * LEAST_HADOOP_HEAP);
    long half = (total - overhead) / 2;
    return new MemoryBudget(total, 1, Math.min(half, MOST_MAPPER_HEAP), 1, half, half);
  }

  /**
   * A JVM with no heap limit, like this one, takes a quarter of the machine or container for it.
   */
  private static long machineDefault() {
    return Math.min(Runtime.getRuntime().maxMemory() >> 20, 1024L * (CORES + 1));
  }

  private static long total(RunOptions options, long byDefault, long least) {
    return Math.max(least, options.memoryMiB() == 0 ? byDefault : options.memoryMiB());
  }

  private static int atOnce(long free, int most) {
    return (int) Math.max(1, Math.min(most, free / (EXECUTABLE + WORTHWHILE_HEAP)));
  }

  private static long mapperHeap(long free, int mappers) {
    return Math.min(MOST_MAPPER_HEAP, free / mappers - EXECUTABLE);
  }

  /** Tells the user if the engine cannot run in as little as was asked. */
  public static void warnIfTooSmall(RunOptions options) {
    long total =
        switch (options.engine()) {
          case PIPE -> forPipe(options).total;
          case EMBEDDED -> forEmbedded(options).total;
          case CLUSTER -> forTask(options).total;
        };
    if (options.memoryMiB() > 0 && total > options.memoryMiB()) {
      Stderr.say("warning: --memory is below what this engine needs; using " + total + "M.");
    }
  }
}
