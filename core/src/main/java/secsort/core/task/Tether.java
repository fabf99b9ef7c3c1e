package secsort.core.task;

import java.util.ArrayList;
import java.util.List;

/**
 * Ties a command to this process. A shell runs it in a process group of its own, and kills that
 * group when the command ends, on a signal, or once this process is gone, as after SIGKILL.
 */
public final class Tether {
  private static final String SCRIPT =
      """
      set -m
      "$@" <&0 & job=$!
      (cd / && while kill -0 $PPID; do sleep 0.2; done; kill -9 -$job) </dev/null >/dev/null 2>&1 & watcher=$!
      set +m
      exec <&- >&- 2>&-
      trap 'kill -9 -$job -$watcher' EXIT
      wait $job
      """;

  private Tether() {}

  public static List<String> around(List<String> command) {
    List<String> words = new ArrayList<>(List.of("bash", "-c", SCRIPT, "bash"));
    words.addAll(command);
    return words;
  }
}
