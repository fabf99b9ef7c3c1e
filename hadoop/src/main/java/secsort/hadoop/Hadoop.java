package secsort.hadoop;

import java.nio.file.Path;
import java.util.List;

/** An installation of Hadoop: the one that comes with secsort, or the site's. */
public interface Hadoop {
  /** The command that runs a class of the plug-in. */
  List<String> pluginCommand(String mainClass);

  /** One of this Hadoop's commands, ready to start in a temporary folder. */
  ProcessBuilder builder(List<String> command, Path folder);
}
