package secsort.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HadoopLogTest {
  static List<Arguments> logs() {
    return List.of(
        arguments(
            """
            2024-01-31 10:00:00,123 WARN util.Shell: no native library
            java.io.IOException: harmless
            \tat a.B.c(B.java:1)
            Caused by: java.io.FileNotFoundException: winutils
            2024-01-31 10:00:01,123 ERROR streaming.StreamJob: Error Launching job : Queue full
            """,
            "Queue full"),
        arguments(
            """
            24/01/31 10:00:00 INFO mapreduce.Job: Job job_1_1 failed with state FAILED due to: Application failed 2 times
            Failing this attempt.Diagnostics: File does not exist: job.jar
            """,
            "File does not exist: job.jar"),
        arguments(
            """
            91 WARN mapred.LocalJobRunner: job_local1_0001
            java.lang.Exception: java.lang.RuntimeException: Error in configuring object
            Caused by: java.lang.ClassNotFoundException: my.Codec
            """,
            "my.Codec"),
        arguments("Container is running 5B beyond the 'PHYSICAL' memory limit.", "Raise --memory"),
        arguments(
            "Error: PipeMapRed.waitOutputThreads(): subprocess failed with code 127",
            "--ship-java"),
        arguments("5 WARN a.B: java.io.IOException: No space left on device", "Free some space"),
        arguments("5 INFO a.B: nothing of note", "with status 1"));
  }

  @ParameterizedTest
  @MethodSource("logs")
  void namesTheCause(String lines, String cause) throws InterruptedException {
    HadoopLog log = new HadoopLog();
    lines.lines().forEach(log::read);
    assertThat(log.cause(1)).hasMessageContaining(cause);
  }

  @Test
  void aScriptsWarningIsNoCause() {
    List<String> lines =
        List.of("WARNING: HADOOP_PREFIX has been replaced.", "ERROR: JAVA_HOME /x does not exist.");
    assertThat(HadoopLog.whyCommandEnded(lines, 1))
        .contains("JAVA_HOME /x does not exist", "SECSORT_JAVA")
        .doesNotContain("HADOOP_PREFIX");
  }
}
