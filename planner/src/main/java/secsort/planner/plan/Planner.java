package secsort.planner.plan;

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
import secsort.job.model.Layout;
import secsort.job.model.TableFormat;
import secsort.mapper.encode.Header;
import secsort.mapper.input.Lines;
import secsort.mapper.input.MapperMemory;
import secsort.mapper.input.OpenSplit;
import secsort.mapper.layout.TextBinder;
import secsort.planner.files.Destination;
import secsort.planner.files.InputFile;
import secsort.planner.tables.FileSkipping;
import secsort.planner.tables.TableInputs;
import secsort.planner.tables.TableSurvey;
import secsort.planner.tables.TypedFiles;

/**
 * Makes a job's {@link Plan}. Of the inputs that have rows, the first by path settles their kind
 * and the layout of text, whatever the order of the arguments.
 */
public final class Planner {
  private final Job job;
  private final RunOptions options;
  private final MemoryPlanner memory;
  private final List<InputFile> inputs;
  private final Destination destination;

  public Planner(
      Job job,
      RunOptions options,
      MemoryPlanner memory,
      List<InputFile> inputs,
      Destination destination) {
    String output = options.result().output();
    this.job =
        output != null && output.contains("=") && job.mayHoldAll()
            ? job.withPathColumns(PathColumns.of(output, inputs))
            : job;
    this.options = options;
    this.memory = memory;
    this.inputs = inputs;
    this.destination = destination;
  }

  public Plan plan() {
    FileSkipping skipping = new FileSkipping(job);
    Set<Integer> skipped = skipping.skipped(inputs);
    if (!skipped.isEmpty()) {
      try {
        Plan plan = planWithout(skipped);
        if (skipping.holdsFor(plan.binding())) {
          return plan;
        }
      } catch (Failure e) {
        // Only the skipped files may have a column that the job names.
        if (e.status() != Status.WRONG_CALL) {
          throw e;
        }
      }
    }
    return planWithout(Set.of());
  }

  private Plan planWithout(Set<Integer> skipped) {
    NavigableMap<String, Integer> ranks = new TreeMap<>();
    List<InputFile> read = new ArrayList<>();
    for (int rank = 0; rank < inputs.size(); rank++) {
      if (!skipped.contains(rank) && TypedFiles.mayHoldRows(inputs.get(rank))) {
        ranks.putIfAbsent(inputs.get(rank).uri(), rank);
        read.add(inputs.get(rank));
      }
    }
    try {
      InputFile first = ranks.isEmpty() ? null : inputs.get(ranks.firstEntry().getValue());
      // Only a typed job goes by a table's log.
      first = read.stream().filter(input -> input.logged() != null).findFirst().orElse(first);
      TableFormat format = first == null ? null : TypedFiles.formatOf(first);
      if (first != null && format != null) {
        return ofTables(first, format, skipped);
      }
      memory.prepareFor(read);
      Binding binding = null;
      while (binding == null && !ranks.isEmpty()) {
        binding = bindText(ranks.pollFirstEntry().getValue());
      }
      Layout layout = binding == null ? null : binding.layout();
      boolean hasPaths =
          layout != null
              && job.used().mayUseFileName()
              && !new Header(layout.header()).has(Column.FILE);
      Job bound = binding == null ? job : job.boundTo(binding.result());
      return new Plan(
          hasPaths ? bound.withPathsAsText() : bound,
          options,
          inputs,
          destination,
          binding == null ? Binding.ofNoRows(job) : binding,
          null,
          skipped,
          Set.of(),
          memory.usual(inputs));
    } catch (IOException e) {
      throw Failure.cannot("read the input", e);
    }
  }

  private Plan ofTables(InputFile first, TableFormat format, Set<Integer> skipped)
      throws IOException {
    TableInputs tables =
        new TableSurvey(job, inputs, skipped, format, memory.highestLimits(inputs))
            .run(first, memory.mostInputs());
    memory.prepareFor(tables);
    return new Plan(
        tables.job(),
        options,
        inputs,
        destination,
        tables.binding(),
        tables,
        skipped,
        Set.of(),
        memory.usual(inputs));
  }

  private @Nullable Binding bindText(int rank) throws IOException {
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
