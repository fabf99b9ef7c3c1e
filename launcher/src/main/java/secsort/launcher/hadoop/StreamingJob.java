package secsort.launcher.hadoop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.shuffle.ShuffleLine;
import secsort.launcher.plan.FixedSettings;
import secsort.launcher.plan.MemoryBudget;
import secsort.launcher.plan.Plan;
import secsort.launcher.plan.RunOptions;
import secsort.launcher.process.Installation;
import secsort.plugin.ChunkStreams;
import secsort.plugin.FrameInputFormat;
import secsort.plugin.TaskReports;

/** The arguments of Hadoop Streaming: those that both Hadoop engines share, and each one's own. */
final class StreamingJob {
  // Named as text, because the launcher's JVM has no Hadoop with which to load them.
  private static final String PLUGIN = "secsort.plugin.";

  /** More inputs than this go in a file, since a command line has a limit. */
  private static final int MOST_INPUT_ARGUMENTS = 200;

  private final Plan plan;
  private final MemoryBudget memory;
  private final int reducers;
  private final Map<String, String> settings;
  private final Map<String, String> insisted = new LinkedHashMap<>();
  private final List<String> genericOptions = new ArrayList<>();

  StreamingJob(Plan plan, MemoryBudget memory, int reducers) {
    this.plan = plan;
    this.memory = memory;
    this.reducers = reducers;
    this.settings = new LinkedHashMap<>(new ShuffleLine(plan.job()).hadoopSettings());
    set("mapreduce.job.name", "secsort");
    set(RunOptions.REDUCERS_SETTING, reducers);
    set("stream.io.identifier.resolver.class", PLUGIN + "ChunkStreams");
    set("map.sort.class", PLUGIN + "PresortedSorter");
    set("stream.map.input", ChunkStreams.ID);
    set("stream.reduce.output", ChunkStreams.ID);
    // Every setting goes into the executables' environment, the list of inputs too.
    set("stream.jobconf.truncate.limit", 20_000);
    // Only the launcher says that a result is finished.
    insist("mapreduce.fileoutputcommitter.marksuccessfuljobs", plan.options().dryRun());
    // Hadoop allocates this buffer whole, so a small input gets a small one.
    long mostOutput = (plan.options().pack() ? 3 : 6) * (plan.bytes() >> 20) / 2;
    long sortBuffer = 1 + Math.min(memory.sorter() / 2, mostOutput) / memory.mappers();
    if (plan.options().pack()) {
      // Runs come in bursts, so spilling early would gain nothing.
      set("mapreduce.map.sort.spill.percent", 0.98);
    }
    set("mapreduce.task.io.sort.mb", Math.max(8, Math.min(sortBuffer, 1024)));
    set("mapreduce.task.io.sort.factor", 64);
    FixedSettings.VALUES.forEach(this::insist);
    if (!plan.split()) {
      insist(FrameInputFormat.MIN_SIZE, Long.MAX_VALUE);
    }
  }

  /** Sets what the user's {@code -D} must not undo. */
  void insist(String name, Object value) {
    insisted.put(name, value.toString());
  }

  /** Sets a default, over which the user's {@code -D} wins. */
  void set(String name, Object value) {
    settings.put(name, value.toString());
  }

  /** Adds an option such as {@code -files}. */
  void addGenericOption(String name, String value) {
    genericOptions.addAll(List.of(name, value));
  }

  /** Returns the inputs that are left for the command line, having put any others in a file. */
  List<String> offload(List<String> uris, Path folder) throws IOException {
    if (uris.size() <= MOST_INPUT_ARGUMENTS) {
      return uris;
    }
    int last = uris.size() - 1;
    Files.writeString(
        folder.resolve("inputs.xml"),
        "<configuration><property><name>mapreduce.input.fileinputformat.inputdir</name><value>"
            + String.join(",", uris.subList(0, last)).replace("&", "&amp;")
            + "</value></property></configuration>");
    addGenericOption("-conf", "inputs.xml");
    return List.of(uris.get(last));
  }

  /** The whole command. */
  List<String> command(
      List<String> hadoop, String mapper, String reducer, List<String> inputs, String output) {
    Map<String, String> all = new LinkedHashMap<>(settings);
    all.putAll(plan.options().settings());
    all.putAll(insisted);
    List<String> command = new ArrayList<>(hadoop);
    command.addAll(genericOptions);
    all.forEach((name, value) -> command.addAll(List.of("-D", name + "=" + value)));
    List<String> reducerArguments = new ArrayList<>(plan.options().jobArguments());
    if (reducers > 1 && plan.options().output() == null) {
      reducerArguments.add(Option.KEYED.toString());
    }
    command.addAll(List.of("-partitioner", ShuffleLine.PARTITIONER));
    command.addAll(
        List.of(
            "-inputformat",
            PLUGIN + "FrameInputFormat",
            "-outputformat",
            PLUGIN + "ChunkOutputFormat"));
    command.addAll(
        List.of("-cmdenv", Installation.MAPPER_HEAP_VARIABLE + "=" + memory.mapperHeap() + "m"));
    command.addAll(
        List.of("-cmdenv", Installation.REDUCER_HEAP_VARIABLE + "=" + memory.reducerHeap() + "m"));
    command.addAll(
        List.of(
            "-mapper",
            task(mapper, plan.mapperArguments(memory)),
            "-reducer",
            task(reducer, reducerArguments)));
    // An empty folder has no files, but Streaming wants one.
    for (String input : inputs.isEmpty() ? List.of("file:/dev/null") : inputs) {
      command.addAll(List.of("-input", input));
    }
    command.addAll(List.of("-output", output));
    return command;
  }

  /** Streaming splits this at spaces outside quotes, and knows no escapes. */
  private String task(String executable, List<String> arguments) {
    String quote =
        executable.contains("'")
            ? "\""
            : executable.contains(" ") || executable.contains("\"") ? "'" : "";
    String report = plan.options().dryRun() ? "" : " " + Option.REPORT.with(TaskReports.PREFIX);
    return quote
        + executable
        + quote
        + report
        + " "
        + String.join(" ", CommandLine.encode(arguments));
  }
}
