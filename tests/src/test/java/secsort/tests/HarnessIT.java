package secsort.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shell harness as part of the build. */
class HarnessIT {
  private static final String HARNESS = Command.ROOT.resolve("tests/run.sh").toString();

  @Test
  void casesAndExamplesPass() throws Exception {
    Command.Result result = new Command(List.of(HARNESS)).run();
    assertThat(result.out()).containsPattern("\n\\d+ passed, 0 failed\n$");
    result.success();
  }

  @Test
  void wrongExpectationsFail(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("input"), "a\t2\na\t1\n");
    Files.writeString(folder.resolve("expected"), "a\t2,1\n");
    Path page =
        Files.writeString(
            folder.resolve("page.md"), "```console\n$ echo a\nb\n$ false 2>&1\n```\n");
    Command.Result result = new Command(List.of(HARNESS)).with(folder, page).run();
    assertThat(result.out()).endsWith("0 passed, 6 failed\n");
    assertThat(result.status()).isEqualTo(1);
  }
}
