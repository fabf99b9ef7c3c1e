package secsort.mapper.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reading extents in place, against the same bytes joined. */
class LocalExtentsTest {
  @Test
  void anyStretchIsThatOfTheJoinedExtents(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    byte[] file = new byte[1 << 20];
    random.nextBytes(file);
    long[] extents = {900_000, 50, 10, 300_000, 500_000, 9000};
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (int i = 0; i < extents.length; i += 2) {
      joined.write(file, (int) extents[i], (int) extents[i + 1]);
    }
    byte[] expected = joined.toByteArray();
    try (LocalExtents bytes = new LocalExtents(Files.write(folder.resolve("in"), file), extents)) {
      assertThat(bytes.length()).isEqualTo(expected.length);
      for (int i = 0; i < 500; i++) {
        int from = random.nextInt(Math.min(expected.length, 1 << random.nextInt(20)));
        byte[] found =
            new byte[random.nextInt(Math.min(expected.length - from, 1 << random.nextInt(20)) + 1)];
        bytes.read(from, found, 0, found.length);
        assertThat(Arrays.equals(found, 0, found.length, expected, from, from + found.length))
            .isTrue();
      }
    }
  }

  @Test
  void theyEndBeforeOneThatTheFileLacks(@TempDir Path folder) throws IOException {
    try (LocalExtents bytes =
        new LocalExtents(
            Files.write(folder.resolve("in"), new byte[100]), new long[] {0, 10, 95, 6})) {
      assertThat(bytes.length()).isEqualTo(10);
    }
  }
}
