package secsort.launcher.plan;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Job;
import secsort.core.job.Layout;
import secsort.launcher.files.Destination;
import secsort.launcher.files.InputFile;
import secsort.mapper.input.Codec;

/**
 * All that an engine needs to run a job.
 *
 * @param layout null if no rows could be looked at
 * @param whole the ranks of the inputs that have proved unfit for cutting
 */
public record Plan(
    Job job,
    RunOptions options,
    List<InputFile> inputs,
    Destination destination,
    @Nullable Layout layout,
    Set<Integer> whole,
    MemoryBudget memory) {

  /** Whether the input may be shared among mappers. */
  public boolean mayCut(int rank) {
    InputFile input = inputs.get(rank);
    return layout != null
        && layout.cuttable()
        && !input.isStream()
        && Codec.byName(input.uri()) == null
        && !whole.contains(rank);
  }

  /**
   * The plan with that input uncut or, if it is not the first such, with all. Each would cost
   * another run.
   */
  public Plan withWhole(int rank) {
    Set<Integer> more =
        whole.isEmpty()
            ? Set.of(rank)
            : Set.copyOf(IntStream.range(0, inputs.size()).boxed().toList());
    return new Plan(job, options, inputs, destination, layout, more, memory);
  }

  public Plan withMemory(MemoryBudget other) {
    return new Plan(job, options, inputs, destination, layout, whole, other);
  }

  /** The input's size on disk. */
  public long bytes() {
    return InputFile.lengthOf(inputs);
  }

  /** The budget, on the local engine. */
  public LocalSizes localSizes() {
    return (LocalSizes) memory;
  }

  /** The budget, on a Hadoop engine. */
  public HadoopSizes hadoopSizes() {
    return (HadoopSizes) memory;
  }
}
