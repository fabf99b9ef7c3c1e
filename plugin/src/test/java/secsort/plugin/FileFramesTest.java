package secsort.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Frames come apart as they were put together, however the pipe cuts them. */
class FileFramesTest {
  @Test
  void filesSurviveAnyCutting() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      ByteArrayOutputStream stream = new ByteArrayOutputStream();
      FileFrames.Writer writer = new FileFrames.Writer(stream);
      Map<String, ByteArrayOutputStream> written = new TreeMap<>();
      for (int file = 0; file < 4; file += random.nextInt(2)) {
        byte[] bytes = new byte[random.nextInt(3) * random.nextInt(300)];
        random.nextBytes(bytes);
        writer.start("é=" + file).write(bytes);
        written.computeIfAbsent("é=" + file, name -> new ByteArrayOutputStream()).write(bytes);
      }
      Map<String, ByteArrayOutputStream> read = new TreeMap<>();
      OutputStream reader =
          new FileFrames.Reader(
              name -> {
                assertThat(read.put(name, new ByteArrayOutputStream())).isNull();
                return read.get(name);
              });
      byte[] all = stream.toByteArray();
      for (int at = 0, count; at < all.length; at += count) {
        count = Math.min(random.nextInt(9), all.length - at);
        reader.write(all, at, count);
      }
      assertThat(read).containsOnlyKeys(written.keySet());
      written.forEach(
          (name, bytes) -> assertThat(read.get(name).toByteArray()).isEqualTo(bytes.toByteArray()));
    }
  }
}
