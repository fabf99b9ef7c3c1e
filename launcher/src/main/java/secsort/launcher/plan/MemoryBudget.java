package secsort.launcher.plan;

import secsort.core.report.ReadLimits;
import secsort.core.report.Stderr;
import secsort.launcher.process.Machine;

/**
 * Shares {@code --memory} among a job's processes. All sizes are in MiB.
 *
 * @param mappers how many run at once
 * @param reducers how many run at once
 * @param hadoopHeap the heap of Hadoop's JVM
 */
public record MemoryBudget(
    long total, int mappers, long mapperHeap, int reducers, long reducerHeap, long hadoopHeap) {
  // What processes were seen to hold beside their heaps, rounded up.
  private static final long LAUNCHER = 64;
  private static final long EXECUTABLE = 44;

  /**
   * What the launcher holds beside its heap when it does the work. The secsort script has this
   * figure too.
   */
  private static final long WORKING_LAUNCHER = 88;

  private static final long HADOOP = 112;

  private static final long LEAST_HEAP = 32;
  private static final long LEAST_HADOOP_HEAP = 80;

  /** Another mapper is worth its JVM only if its buffer can make runs of some length. */
  private static final long WORTHWHILE_HEAP = 64;

  /** A mapper's buffer stops growing at about this heap. */
  private static final long MOST_MAPPER_HEAP = 2048;

  private static final long TASK_DEFAULT = 2048;

  public static MemoryBudget of(RunOptions options, Machine machine) {
    return switch (options.engine()) {
      case LOCAL -> forLocal(machine);
      case EMBEDDED -> forEmbedded(options, machine);
      case CLUSTER -> forTask(options);
    };
  }

  /** Threads share the launcher's own heap, first as mappers and then as reducers. */
  private static MemoryBudget forLocal(Machine machine) {
    long heap = machine.heapMiB();
    int threads = (int) Math.max(1, Math.min(machine.cores(), heap / WORTHWHILE_HEAP));
    return new MemoryBudget(
        heap + WORKING_LAUNCHER, threads, heap / threads, threads, heap / threads, 0);
  }

  /** Hadoop's JVM runs throughout, first beside the mappers and then beside the reducers. */
  private static MemoryBudget forEmbedded(RunOptions options, Machine machine) {
    long total =
        total(
            options,
            machine.heapMiB() + WORKING_LAUNCHER,
            LAUNCHER + HADOOP + LEAST_HADOOP_HEAP + EXECUTABLE + LEAST_HEAP);
    // Without --memory, the secsort script has left the command its share already.
    long own = options.memoryMiB() == 0 ? total : withoutCommand(total, options);
    long hadoopHeap =
        Math.max(LEAST_HADOOP_HEAP, (own - LAUNCHER - HADOOP) / (options.pack() ? 4 : 2));
    long free = Math.max(EXECUTABLE + LEAST_HEAP, own - LAUNCHER - HADOOP - hadoopHeap);
    int mappers = atOnce(free, machine.cores());
    int reducers = atOnce(free, Math.min(machine.cores(), Math.max(1, options.reducers())));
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
  private static MemoryBudget forTask(RunOptions options) {
    long overhead = 2 * (HADOOP + EXECUTABLE);
    long total = total(options, TASK_DEFAULT, overhead + 2 * LEAST_HADOOP_HEAP);
    long half = Math.max(LEAST_HADOOP_HEAP, (withoutCommand(total, options) - overhead) / 2);
    return new MemoryBudget(total, 1, Math.min(half, MOST_MAPPER_HEAP), 1, half, half);
  }

  /** A quarter is left for the command of {@code --exec}. */
  private static long withoutCommand(long total, RunOptions options) {
    return options.filters().hasCommand() ? total * 3 / 4 : total;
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

  public ReadLimits readLimits() {
    return new ReadLimits(mapperHeap);
  }

  /** Tells the user if the engine cannot run in as little as was asked. */
  public void warnIfTooSmall(RunOptions options) {
    if (options.memoryMiB() > 0 && total > options.memoryMiB()) {
      Stderr.say("warning: --memory is below what this engine needs; using " + total + "M.");
    }
  }
}
