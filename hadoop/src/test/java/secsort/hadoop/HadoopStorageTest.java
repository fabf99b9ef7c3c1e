package secsort.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import secsort.base.report.Failure;
import secsort.job.cli.CommandLine;
import secsort.job.cli.Option;
import secsort.planner.plan.RunOptions;
import secsort.planner.process.Machine;
import secsort.planner.process.Workspace;

/** How the server's process ends. What it does on YARN is for the cluster tests. */
class HadoopStorageTest {
  @TempDir Path folder;

  /** A process that has work left when its stdin ends. */
  private record SlowToEnd(Path marks) implements Hadoop {
    @Override
    public List<String> pluginCommand(String mainClass) {
      return List.of("sh", "-c", "cat >/dev/null; touch told; sleep 2 && touch finished");
    }

    @Override
    public ProcessBuilder builder(List<String> command, Path unused) {
      return new ProcessBuilder(command).directory(marks.toFile());
    }
  }

  @Test
  @Timeout(60)
  void aRequestAfterASignalLeavesTheServerTimeToKillTheJob() throws Exception {
    Machine machine = new Machine(Map.of("TMPDIR", folder.toString()), 1, 1);
    RunOptions options =
        RunOptions.parse(new CommandLine(List.of("in"), Option.Scope.RUN), machine);
    Workspace workspace = new Workspace(machine);
    HadoopStorage storage = new HadoopStorage(new SlowToEnd(folder), options, workspace);

    Thread onSignal = new Thread(workspace::close);
    onSignal.start();
    while (!Files.exists(folder.resolve("told"))) {
      Thread.sleep(10);
    }
    assertThatThrownBy(() -> storage.qualify("late")).isInstanceOf(Failure.class);
    onSignal.join();
    assertThat(folder.resolve("finished")).exists();
  }
}
