package secsort.launcher.hadoop;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import secsort.core.report.Failure;
import secsort.core.report.Report;
import secsort.launcher.files.Location;
import secsort.launcher.files.OutputFolder;
import secsort.launcher.plan.Books;
import secsort.launcher.plan.Engine;
import secsort.launcher.plan.Reports;
import secsort.launcher.process.Processes;
import secsort.launcher.process.Progress;
import secsort.launcher.process.Workspace;

/** Runs a Streaming command to its end, and gathers what it left. */
record HadoopRun(Workspace workspace, Progress progress, boolean verbose) {

  /** Expects the tasks' reports in {@code reports}, and so many parts in {@code output}. */
  Engine.Result perform(ProcessBuilder command, Location reports, Location output, int reducers)
      throws IOException, InterruptedException {
    command.command(Processes.tethered(command.command()));
    Process hadoop = workspace.start(command.redirectErrorStream(true)).get(0);
    Failure failure = HadoopLog.follow(hadoop, progress, verbose);
    Report report = Reports.ofAttempts(reports);
    List<Location> parts = output.children(OutputFolder.PART_PREFIX);
    if (failure == null && report.failure() == null) {
      Map<String, Long> sizes = output.entries();
      Books.checkParts(
          reducers, parts.stream().map(part -> sizes.get(part.name())).toList(), report);
    }
    if (failure != null) {
      // A task's own words come first, if it had any.
      report.fail(failure);
    }
    if (report.failure() != null) {
      output.delete();
    }
    return new Engine.Result(report, parts);
  }
}
