package secsort.planner.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import secsort.planner.process.Machine;
import secsort.planner.process.Workspace;

class LocalAccessTest {
  @TempDir Path folder;

  /** Passing on the folder itself would leave the output absent for a rename of each partition. */
  @Test
  void aFolderWithoutAnAclIsReplacedByTheResultsOwn() throws IOException {
    Path target = Files.createDirectories(folder.resolve("out"));
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwxr-x--x"));
    OutputFolder output = new OutputFolder(Location.of(target), true, List.of());
    try (Workspace workspace =
        new Workspace(new Machine(Map.of("TMPDIR", folder.toString()), 2, 1000))) {
      output.prepare(workspace);
      Path result = Files.createDirectory(Path.of(output.stagedResult().path()));
      Object inode = Files.getAttribute(result, "unix:ino");
      output.publish(workspace);
      assertThat(Files.getAttribute(target, "unix:ino")).isEqualTo(inode);
    }
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
        .isEqualTo("rwxr-x--x");
  }
}
