package secsort.core.task;

import java.io.IOException;
import java.util.List;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Help;
import secsort.core.cli.IdleOptions;
import secsort.core.cli.Option;
import secsort.core.job.Job;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Report;
import secsort.core.report.ReportFile;
import secsort.core.report.Status;
import secsort.core.report.Stderr;

/** What the mapper and the reducer share as programs: options in, a report and a status out. */
public abstract class Task {

  /** Does the work between stdin and stdout. */
  public abstract void run(Job job, CommandLine line, Report report) throws IOException;

  /** The cure for a full heap. */
  protected abstract String outOfMemory();

  /** Acts on a failure, and tells whether the process is to exit with its status. */
  protected boolean failsNow(Failure failure) {
    return true;
  }

  /** Runs the program and returns its exit status. */
  public final int execute(String[] arguments) {
    Report report = new Report();
    String reportFile = null;
    boolean verbose = false;
    try {
      CommandLine line = new CommandLine(List.of(arguments), Option.Scope.TASK);
      if (Help.answers(line, getClass())) {
        return 0;
      }
      if (!line.operands().isEmpty()) {
        String operand = Printable.quoted(line.operands().get(0));
        throw Failure.wrongCall(
            "this program reads stdin and takes no "
                + operand
                + ". Use < FILE, or run-streaming.sh.");
      }
      reportFile = line.last(Option.REPORT);
      verbose = line.has(Option.VERBOSE);
      if (HadoopTask.isRunning()) {
        HadoopTask.keepAlive(report);
      }
      Job job = Job.parse(line);
      if (reportFile == null) {
        IdleOptions.warnOf(line, job);
      }
      run(job, line, report);
    } catch (Failure e) {
      report.fail(e);
    } catch (IOException e) {
      report.fail(Failure.cannot("read the input", e));
    } catch (OutOfMemoryError e) {
      report.fail(new Failure(Status.FAILED, outOfMemory()));
    } catch (RuntimeException e) {
      report.fail(Failure.internal(e));
    }

    Failure failure = report.failure();
    int status = failure != null && failsNow(failure) ? Stderr.explain(failure, verbose) : 0;
    if (HadoopTask.isRunning()) {
      HadoopTask.reportCounters(report);
    }
    if (reportFile != null) {
      try {
        ReportFile.write(report, reportFile + HadoopTask.attempt());
      } catch (IOException e) {
        return status != 0
            ? status
            : Stderr.explain(Failure.cannot("write a temporary file", e), false);
      }
    } else if (failure == null && (report.rowsLeftOut() > 0 || !report.examples().isEmpty())) {
      report.warnings(place -> place).forEach(Stderr::say);
    }
    return status;
  }
}
