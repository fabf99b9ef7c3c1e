package secsort.launcher.hadoop;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import secsort.core.report.Count;
import secsort.core.report.Failure;
import secsort.core.report.Report;
import secsort.core.report.ReportFile;
import secsort.core.report.Status;
import secsort.launcher.files.Location;
import secsort.plugin.TaskReports;

/** Reads the reports that tasks leave. */
public final class AttemptReports {
  private AttemptReports() {}

  /** Null if the task was stopped before it had written all of it. */
  public static @Nullable Report read(Location file) throws IOException {
    if (!file.storage().exists(file.path())) {
      return null;
    }
    try (InputStream in = file.open()) {
      return ReportFile.read(in.readAllBytes());
    } catch (EOFException e) {
      return null;
    }
  }

  /** Adds up the reports of Hadoop's tasks, counting each task once however often it was tried. */
  public static Report ofAttempts(Location folder) throws IOException {
    Map<String, Report> byTask = new TreeMap<>();
    for (Location file : folder.children(TaskReports.PREFIX)) {
      Report report = read(file);
      Failure failure = report == null ? null : report.failure();
      // If Hadoop's side of the pipe went first, the cause is in Hadoop's log.
      if (report != null && (failure == null || failure.status() != Status.PEER_LEFT)) {
        String task = file.name().substring(0, file.name().lastIndexOf('_'));
        byTask.merge(task, report, (one, other) -> progress(other) > progress(one) ? other : one);
      }
    }
    Report total = new Report();
    byTask.values().forEach(total::merge);
    return total;
  }

  /**
   * A reducer cannot tell that Hadoop cut its input short, so the attempt that got furthest counts.
   */
  private static long progress(Report attempt) {
    return attempt.failure() != null
        ? -1
        : attempt.get(Count.ROWS_READ)
            + attempt.get(Count.VALUES_WRITTEN)
            + attempt.get(Count.ROWS_CUT);
  }
}
