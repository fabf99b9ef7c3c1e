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
    NavigableMap<String, Integer> ranks = new TreeMap<>();
    for (int rank = 0; rank < inputs.size(); rank++) {
      if (TypedFiles.mayHoldRows(inputs.get(rank))) {
        ranks.putIfAbsent(inputs.get(rank).uri(), rank);
      }
    }
    try {
      InputFile first = ranks.isEmpty() ? null : inputs.get(ranks.firstEntry().getValue());
      // Only a typed job goes by a table's log.
      first = inputs.stream().filter(input -> input.logged() != null).findFirst().orElse(first);
      TableFormat format = first == null ? null : TypedFiles.formatOf(first);
      if (first != null && format != null) {
        return ofTables(first, format);
      }
      memory.prepareFor(inputs);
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
          Set.of(),
          memory.usual(inputs));
    } catch (IOException e) {
      throw Failure.cannot("read the input", e);
    }
  }

  private Plan ofTables(InputFile first, TableFormat format) throws IOException {
    TableInputs tables =
        new TableSurvey(job, inputs, format, memory.highestLimits(inputs))
            .run(first, memory.mostInputs());
    memory.prepareFor(tables);
    return new Plan(
        tables.job(),
        options,
        inputs,
        destination,
        tables.binding(),
        tables,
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
