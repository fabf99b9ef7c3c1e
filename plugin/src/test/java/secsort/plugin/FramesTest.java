package secsort.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class FramesTest {
  @Property(seed = "1", tries = 2000)
  void everyByteReachesOneMapperInWholeLines(
      @ForAll @Chars({'a', '\n', '\r'}) @StringLength(max = 60) String text,
      @ForAll @IntRange(min = 1, max = 20) int size)
      throws IOException {
    byte[] file = text.getBytes(UTF_8);
    ByteArrayOutputStream received = new ByteArrayOutputStream();
    for (List<FileRange> task :
        Splitter.split(
            Collections.singletonList(FileRange.whole(7, "f", file.length)), size, true)) {
      DataInputStream in =
          frames(task, (uri, at) -> new ByteArrayInputStream(file, (int) at, file.length));
      while (in.readBoolean()) {
        assertThat(in.readInt()).isEqualTo(7);
        assertThat(in.readUTF()).isEqualTo("f");
        assertThat(in.readLong()).isEqualTo(received.size());
        assertThat(received.toString()).matches("(?s)|.*\n");
        in.readBoolean();
        for (int length = in.readInt(); length > 0; length = in.readInt()) {
          byte[] block = new byte[length];
          in.readFully(block);
          received.write(block);
        }
      }
    }
    assertThat(received.toString()).isEqualTo(text);
  }

  private static DataInputStream frames(List<FileRange> task, Frames.Opener opener)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Frames frames = new Frames(task, opener)) {
      for (Chunk chunk = new Chunk(); frames.next(chunk); ) {
        chunk.writeTo(new DataOutputStream(bytes));
      }
    }
    return new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
  }
}
