package secsort.launcher.local;

import secsort.core.report.ReadLimits;
import secsort.launcher.plan.MemoryBudget;
import secsort.launcher.plan.Plan;
import secsort.mapper.input.MapperMemory;

/**
 * How finely the local engine divides its work. None of it changes the result.
 *
 * @param taskBytes of input, which a thread takes at a time
 * @param bufferBytes of each thread's buffer
 * @param rangeBytes of entries in a range of keys, which a thread merges at a time
 */
public record LocalSizes(
    int threads, long taskBytes, long bufferBytes, ReadLimits limits, long rangeBytes) {

  /** With so many tasks for each thread, all finish at about the same time. */
  private static final int TASKS_PER_THREAD = 32;

  public static LocalSizes of(Plan plan, MemoryBudget memory) {
    long taskBytes =
        Math.max(1 << 20, Math.min(plan.bytes() / memory.mappers() / TASKS_PER_THREAD, 16 << 20));
    return new LocalSizes(
        memory.mappers(),
        taskBytes,
        MapperMemory.bufferIn(memory.mapperHeap() << 20),
        memory.readLimits(),
        2 << 20);
  }
}
