package secsort.base.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SpoolTest {
  @Property(seed = "1", tries = 60)
  void itGivesBackWhatItWasGivenFromMemoryAndFromDisk(@ForAll Random random) throws IOException {
    try (Spool spool = new Spool(random.nextInt(3) * Spool.BLOCK)) {
      for (int use = 0; use < 3; use++) {
        byte[] bytes =
            new byte
                [random.nextInt(5) * Spool.BLOCK + random.nextInt(2) * random.nextInt(Spool.BLOCK)];
        random.nextBytes(bytes);
        for (int at = 0, count; at < bytes.length; at += count) {
          count = random.nextInt(bytes.length - at) + 1;
          spool.write(bytes, at, count);
        }
        int from = random.nextInt(bytes.length + 1);
        byte[] some = new byte[random.nextInt(bytes.length - from + 1)];
        spool.read(from, some, 0, some.length);
        assertThat(some).isEqualTo(Arrays.copyOfRange(bytes, from, from + some.length));
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        spool.moveTo(all);
        assertThat(all.toByteArray()).isEqualTo(bytes);
      }
    }
  }
}
