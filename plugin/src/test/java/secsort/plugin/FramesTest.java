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
    for (long start = 0; start < file.length; start += size) {
      FileRange range =
          new FileRange(
              7,
              "name",
              "copy",
              start,
              start + size < file.length ? start + size : Long.MAX_VALUE,
              Long.MAX_VALUE);
      Frames.Reader in =
          new Frames.Reader(
              frames(
                  Collections.singletonList(range),
                  (uri, at) -> new ByteArrayInputStream(file, (int) at, file.length)));
      for (FileRange read = in.nextRange(); read != null; read = in.nextRange()) {
        assertThat(read).hasToString(range.toString());
        assertThat(in.offset()).isEqualTo(received.size());
        assertThat(received.toString()).matches("(?s)|.*\n");
        for (int b = in.read(); b >= 0; b = in.read()) {
          received.write(b);
        }
      }
    }
    assertThat(received.toString()).isEqualTo(text);
  }

  private static DataInputStream frames(List<FileRange> task, RangeInput.Opener opener)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Frames.Writer frames = new Frames.Writer(task, opener)) {
      for (Chunk chunk = new Chunk(); frames.next(chunk); ) {
        chunk.writeTo(new DataOutputStream(bytes));
      }
    }
    return new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
  }
}
