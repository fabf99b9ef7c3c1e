package secsort.launcher.plan;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.report.Report;
import secsort.launcher.files.Location;

/** One way to run the mapper, a sorter and the reducer. */
public interface Engine {

  /** The values of {@code --engine}. */
  enum Kind {
    EMBEDDED,
    PIPE,
    CLUSTER
  }

  /**
   * How a run ended.
   *
   * @param report that of all tasks together, with the failure if there was one
   * @param parts the result's files, in order; none if the engine has printed it already
   */
  record Result(Report report, List<Location> parts) {}

  /** Does what is needed once before any run, and returns the plan as the tasks will see it. */
  default Plan prepare(Plan plan, @Nullable Location staging)
      throws IOException, InterruptedException {
    return plan;
  }

  /**
   * Runs the job. {@code staging} is a folder beside the output, where parts are best written, or
   * null if the result is for stdout.
   */
  Result run(Plan plan, @Nullable Location staging) throws IOException, InterruptedException;

  /** Shell commands that compute the same result. */
  String script(Plan plan, @Nullable Location output) throws IOException;
}
