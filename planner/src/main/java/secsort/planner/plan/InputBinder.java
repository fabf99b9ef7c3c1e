package secsort.planner.plan;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import secsort.base.report.Failure;
import secsort.base.report.Status;
import secsort.job.model.Binding;
import secsort.job.model.Column;
import secsort.job.model.Job;
import secsort.job.model.TableFormat;
import secsort.mapper.encode.Header;
import secsort.mapper.input.Lines;
import secsort.mapper.input.MapperMemory;
import secsort.mapper.input.OpenSplit;
import secsort.mapper.layout.TextBinder;
import secsort.planner.files.InputFile;
import secsort.planner.tables.FileSkipping;
import secsort.planner.tables.TableInputs;
import secsort.planner.tables.TableSurvey;
import secsort.planner.tables.TypedFiles;

/**
 * Binds a job to one input. Of the files that have rows, the first by path settles their kind and
 * the layout of text, whatever the order of the arguments.
 */
final class InputBinder {
  private final List<InputFile> inputs;
  private final MemoryPlanner memory;

  InputBinder(List<InputFile> inputs, MemoryPlanner memory) {
    this.inputs = inputs;
    this.memory = memory;
  }

  /** The places of its failures count these files from 0. */
  BoundInput bind(Job job) throws IOException {
    FileSkipping skipping = new FileSkipping(job);
    Set<Integer> skipped = skipping.skipped(inputs);
    if (!skipped.isEmpty()) {
      try {
        BoundInput bound = bindWithout(job, skipped);
        if (skipping.holdsFor(bound.binding())) {
          return bound;
        }
      } catch (Failure e) {
        // Only the skipped files may have a column that the job names.
        if (e.status() != Status.WRONG_CALL) {
          throw e;
        }
      }
    }
    return bindWithout(job, Set.of());
  }

  private BoundInput bindWithout(Job job, Set<Integer> skipped) throws IOException {
    NavigableMap<String, Integer> ranks = new TreeMap<>();
    List<InputFile> read = new ArrayList<>();
    for (int rank = 0; rank < inputs.size(); rank++) {
      if (!skipped.contains(rank) && TypedFiles.mayHoldRows(inputs.get(rank))) {
        ranks.putIfAbsent(inputs.get(rank).uri(), rank);
        read.add(inputs.get(rank));
      }
    }
    InputFile first = ranks.isEmpty() ? null : inputs.get(ranks.firstEntry().getValue());
    // Only a typed job goes by a table's log.
    first = read.stream().filter(input -> input.logged() != null).findFirst().orElse(first);
    TableFormat format = first == null ? null : TypedFiles.formatOf(first);
    if (first != null && format != null) {
      TableInputs tables =
          new TableSurvey(job, inputs, skipped, format, memory.highestLimits(inputs))
              .run(first, memory.mostInputs());
      return new BoundInput(tables.job(), tables.binding(), tables, skipped);
    }
    memory.prepareFor(read);
    Binding binding = null;
    while (binding == null && !ranks.isEmpty()) {
      binding = bindText(job, ranks.pollFirstEntry().getValue());
    }
    if (binding == null) {
      return new BoundInput(job, Binding.ofNoRows(job), null, skipped);
    }
    Job bound = job.boundTo(binding.result());
    boolean hasPaths =
        job.used().mayUseFileName()
            && !new Header(requireNonNull(binding.layout()).header()).has(Column.FILE);
    return new BoundInput(hasPaths ? bound.withPathsAsText() : bound, binding, null, skipped);
  }

  private @Nullable Binding bindText(Job job, int rank) throws IOException {
    InputFile input = inputs.get(rank);
    List<String> paths = new ArrayList<>();
    for (InputFile any : job.mayHoldAll() ? inputs : List.<InputFile>of()) {
      paths.add(any.name());
    }
    try (InputStream in = input.open();
        Lines lines =
            Lines.open(
                new OpenSplit(
                    rank,
                    input.uri(),
                    0,
                    OpenSplit.Origin.TO_END,
                    in,
                    new MapperMemory(memory.highestLimits(inputs)),
                    input.length(),
                    input.name()),
                job.input())) {
      return TextBinder.bind(job, lines, paths);
    }
  }
}
