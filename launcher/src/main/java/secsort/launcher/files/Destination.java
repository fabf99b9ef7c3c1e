package secsort.launcher.files;

import java.io.IOException;
import java.util.List;
import secsort.launcher.process.Workspace;

/** Where the result goes. */
public sealed interface Destination permits OutputFolder, StandardOutput {
  /** Makes what must be there before the job starts. */
  void prepare(Workspace workspace);

  /**
   * Delivers the parts of a finished job, of which it may open so many at once. There are none if
   * the engine has printed the result.
   */
  void deliver(List<Location> parts, int atOnce, Workspace workspace);

  /** Fails if publishing what was delivered would replace rows, for a job that had none. */
  default void requireNoRowsToLose() throws IOException {}

  /** Makes what was delivered public, if it is not yet. */
  default void publish(Workspace workspace) {}
}
