package secsort.launcher.local;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.report.Failure;
import secsort.core.report.Report;
import secsort.core.report.Status;
import secsort.core.shuffle.ShuffleLine;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Location;
import secsort.launcher.files.OutputFolder;
import secsort.launcher.plan.Engine;
import secsort.launcher.plan.MemoryBudget;
import secsort.launcher.plan.Plan;
import secsort.launcher.plan.Reports;
import secsort.launcher.plan.Scripts;
import secsort.launcher.process.Installation;
import secsort.launcher.process.Processes;
import secsort.launcher.process.Progress;
import secsort.launcher.process.Workspace;
import secsort.plugin.FileRange;
import secsort.plugin.Splitter;

/**
 * Runs {@code mapper | sort | reducer} with a mapper on every core. The mappers write temporary
 * files, because {@code sort} can merge sorted files far faster than it can sort one stream.
 */
public final class PipeEngine implements Engine {
  public static final String PART = OutputFolder.PART_PREFIX + "00000";

  private static final String SEGMENT = "segment-";
  private static final String REDUCER_REPORT = "reducer-report";
  private static final long POLL_MILLIS = 100;

  private final Workspace workspace;
  private final Progress progress;

  public PipeEngine(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
  }

  @Override
  public Result run(Plan plan, @Nullable Location staging)
      throws IOException, InterruptedException {
    MemoryBudget memory = MemoryBudget.forPipe(plan.options());
    Path folder = workspace.newFolder();
    List<Process> mappers = startMappers(plan, memory, folder);

    // The reducer starts now, so that its JVM is ready when the mappers are done.
    Location part = staging == null ? null : staging.child(OutputFolder.RESULT).child(PART);
    List<Process> tail =
        workspace.start(sorter(plan, memory, folder), reducer(plan, memory, folder, part));

    Report report = new Report();
    for (int i = 0; i < mappers.size() && report.failure() == null; i++) {
      report.merge(await("the mapper", mappers.get(i), folder.resolve(mapperReport(i))));
    }
    if (report.failure() == null) {
      report.merge(reduce(tail.get(0), tail.get(1), plan, folder, part));
    }
    workspace.stopChildren();
    Location.of(folder).delete();
    return new Result(report, part == null ? List.of() : List.of(part));
  }

  private List<Process> startMappers(Plan plan, MemoryBudget memory, Path folder)
      throws IOException {
    List<FileRange> files = new ArrayList<>();
    for (InputFile source : plan.sources()) {
      files.add(FileRange.whole(files.size(), source.uri(), source.length()));
    }
    List<Process> mappers = new ArrayList<>();
    AtomicLong fed = new AtomicLong();
    double total = plan.bytes() + 1.0;
    for (List<FileRange> ranges :
        Splitter.split(files, plan.share(memory.mappers()), plan.split())) {
      String segment = SEGMENT + mappers.size() + "-";
      List<String> arguments = plan.mapperArguments(memory);
      arguments.add(Option.SEGMENTS.with(segment));
      ProcessBuilder mapper =
          task(Installation.MAPPER, arguments, mapperReport(mappers.size()), folder);
      mapper.environment().put(Installation.MAPPER_HEAP_VARIABLE, memory.mapperHeap() + "m");
      // Without --pack, the lines come on stdout.
      Process process =
          workspace.start(mapper.redirectOutput(folder.resolve(segment).toFile())).get(0);
      new Feeder(
              ranges,
              process.getOutputStream(),
              bytes -> progress.show(fed.addAndGet(bytes) / total, 0))
          .start();
      mappers.add(process);
    }
    // With no input at all, sort's glob must still match.
    Files.createFile(folder.resolve(SEGMENT));
    return mappers;
  }

  private static String mapperReport(int index) {
    return "mapper-report-" + index;
  }

  /** Waits for a line on stdin, which says that all segments are there. */
  private static ProcessBuilder sorter(Plan plan, MemoryBudget memory, Path folder) {
    List<String> command =
        new ArrayList<>(
            List.of("/bin/sh", "-c", "read -r _ && exec sort \"$@\" " + SEGMENT + "*", "sh"));
    command.addAll(List.of("-s", "-T", ".", "-S", memory.sorter() + "M", "--batch-size=128"));
    if (plan.options().pack()) {
      command.add("-m");
    }
    command.addAll(new ShuffleLine(plan.job()).sortFlags());
    ProcessBuilder sort = Processes.builder(command, folder);
    sort.environment().put("LC_ALL", "C");
    return sort;
  }

  private static ProcessBuilder reducer(
      Plan plan, MemoryBudget memory, Path folder, @Nullable Location part) throws IOException {
    ProcessBuilder reducer =
        task(Installation.REDUCER, plan.options().jobArguments(), REDUCER_REPORT, folder);
    reducer.environment().put(Installation.REDUCER_HEAP_VARIABLE, memory.reducerHeap() + "m");
    if (part == null) {
      return reducer.redirectOutput(Redirect.INHERIT);
    }
    part.storage().create(part.path()).close();
    return reducer.redirectOutput(Path.of(part.path()).toFile());
  }

  private static ProcessBuilder task(
      Path executable, List<String> arguments, String report, Path folder) {
    List<String> command =
        new ArrayList<>(List.of(executable.toString(), Option.REPORT.with(report)));
    command.addAll(CommandLine.encode(arguments));
    return Processes.builder(command, folder);
  }

  private Report reduce(
      Process sort, Process reducer, Plan plan, Path folder, @Nullable Location part)
      throws IOException, InterruptedException {
    if (part == null) {
      progress.close();
    }
    if (sort.isAlive()) {
      sort.getOutputStream().write('\n');
      sort.getOutputStream().close();
    }
    while (part != null && !reducer.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      // The result's size is unknown. The input's is a fair guess.
      progress.show(1, Files.size(Path.of(part.path())) / (plan.bytes() + 1.0));
    }
    Report report = await("the reducer", reducer, folder.resolve(REDUCER_REPORT));
    // A reducer that stops on its own account takes sort with it. Otherwise sort's word counts.
    Failure failure = report.failure();
    boolean reducerWentFirst =
        failure != null
            && failure.status() != Status.BAD_DATA
            && failure.status() != Status.OUT_OF_ORDER;
    if (!reducerWentFirst && sort.waitFor() != 0) {
      report = new Report();
      report.fail(Processes.failureOf("sort", sort));
    }
    return report;
  }

  private static Report await(String name, Process task, Path reportFile)
      throws IOException, InterruptedException {
    int status = task.waitFor();
    Report report = Reports.read(Location.of(reportFile));
    if (report == null || (status != 0 && report.failure() == null)) {
      report = new Report();
      report.fail(Processes.failureOf(name, task));
    }
    return report;
  }

  @Override
  public String script(Plan plan, @Nullable Location output) {
    return Scripts.pipeline(plan, output);
  }
}
