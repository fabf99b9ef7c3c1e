package secsort.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static secsort.tests.Command.bash;
import static secsort.tests.Command.secsort;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code -o} may replace, and when. */
class OutputIT {
  @TempDir Path folder;

  private Command.Result run(String rows, Object... arguments) throws Exception {
    return secsort("--engine", "local").with(arguments).in(folder).stdin(rows).run();
  }

  @Test
  void anEarlierResultGoesOnlyOnRequestAndOnlyForACompleteOne() throws Exception {
    run("a\t1\n", "-", "-o", "deep/out").success();
    run("a\t2\n", "-", "-o", "deep/out").failure(2, "exists.*--overwrite");
    run("a\t3\na\tx\n", "-", "-o", "deep/out", "--overwrite").failure(3, "line 2");
    assertThat(Sample.readParts(folder.resolve("deep/out"), 1)).isEqualTo("a\t1\n");

    run("a\t4\n", "-", "-o", "deep/out", "--overwrite").success();
    assertThat(Sample.readParts(folder.resolve("deep/out"), 1)).isEqualTo("a\t4\n");
    assertThat(folder.resolve("deep").toFile().list()).containsExactly("out");
  }

  @Test
  void nothingElseIsEverReplaced() throws Exception {
    run("a\t1\n", "-", "-o", "out").success();
    Files.createSymbolicLink(folder.resolve("link"), Path.of("out/part-00000"));
    run("", "out", "-o", "out", "--overwrite").failure(2, "is or holds the input");
    run("", "link", "-o", "./out/", "--overwrite").failure(2, "is or holds the input");

    Path notes = Files.writeString(folder.resolve("out/notes"), "mine");
    run("a\t2\n", "-", "-o", "out", "--overwrite").failure(2, "holds \"notes\"");
    run("a\t2\n", "-", "-o", notes, "--overwrite").failure(2, "is not a folder");
    assertThat(notes).hasContent("mine");
    assertThat(folder.resolve("out/part-00000")).hasContent("a\t1\n");
  }

  @Test
  void localPartsAreInOneOrder() throws Exception {
    Sample sample = Sample.of(3000, 300, "k");
    run(sample.text("K\tN\n"), "-", "--engine", "local", "--reducers", 3, "-o", "out").success();
    assertThat(Sample.readParts(folder.resolve("out"), 3)).isEqualTo(sample.result());
    assertThat(bash("cat out/part-*").in(folder).run().success()).isEqualTo(sample.result());
  }

  @Test
  void theRemovedEngineNamesItsSuccessor() throws Exception {
    run("", "--engine=pipe", "-").failure(2, "--engine local, without --reducers");
  }

  @Test
  void twoJobsRunAtOnceFromOneFolder() throws Exception {
    Sample one = Sample.of(500, 9, "a");
    Sample other = Sample.of(600, 9, "b");
    Command.Running first =
        secsort(one.writeTo(folder.resolve("a")), "-o", "out-a").in(folder).start();
    secsort(other.writeTo(folder.resolve("b")), "-o", "out-b").in(folder).run().success();
    first.finish().success();
    assertThat(Sample.readParts(folder.resolve("out-a"), 1)).isEqualTo(one.result());
    assertThat(Sample.readParts(folder.resolve("out-b"), 1)).isEqualTo(other.result());
  }
}
