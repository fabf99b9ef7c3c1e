package secsort.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import secsort.core.Failure;
import secsort.core.Status;

/** The Hadoop jars in lib/hadoop, run in a JVM of their own so that its heap can fit the job. */
final class BundledHadoop implements Hadoop {
  /** From Java 24 on, Subject.getSubject always fails, and Hadoop 3.4.2 calls it. */
  private static final int NEWEST_JAVA = 23;

  private static final long HELPER_HEAP_MIB = 128;

  /** A {@code brief} job would end before the optimising compiler had earned its keep. */
  List<String> streamingCommand(long heapMiB, boolean brief) {
    return java(heapMiB, brief, "org.apache.hadoop.streaming.HadoopStreaming");
  }

  @Override
  public List<String> pluginCommand(String mainClass) {
    return java(HELPER_HEAP_MIB, true, mainClass);
  }

  private static List<String> java(long heapMiB, boolean brief, String mainClass) {
    int version = Runtime.version().feature();
    if (version > NEWEST_JAVA) {
      throw new Failure(
          Status.FAILED,
          "the embedded Hadoop runs on Java 17 to "
              + NEWEST_JAVA
              + ", and this is Java "
              + version
              + ". Give --engine pipe, or set JAVA_HOME to an older Java.");
    }
    List<String> command =
        new ArrayList<>(
            List.of(Installation.JAVA.toString(), "-Xms" + heapMiB + "m", "-Xmx" + heapMiB + "m"));
    command.addAll(
        List.of("-Xmn16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=."));
    if (brief) {
      command.add("-XX:TieredStopAtLevel=1");
    }
    if (version == NEWEST_JAVA) {
      command.add("-Djava.security.manager=allow");
    }
    command.add("-Dlog4j.configuration=secsort/plugin/log4j.properties");
    command.addAll(
        List.of("-cp", Installation.PLUGIN + ":" + Installation.HADOOP_JARS + "/*", mainClass));
    return command;
  }

  @Override
  public ProcessBuilder builder(List<String> command, Path folder) {
    return Processes.builder(command, folder);
  }
}
