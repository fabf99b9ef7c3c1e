package secsort.base.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import secsort.base.bytes.Bytes;

class StoredSetTest {
  @Property(seed = "1", tries = 10)
  void agreesWithAHashSet(@ForAll Random random) throws IOException {
    Set<String> expected = new HashSet<>();
    try (StoredSet set = new StoredSet()) {
      for (int i = 0; i < 4000; i++) {
        String text =
            i % 500 == 0
                ? "x".repeat(100_000) + random.nextInt(3)
                : "\0".repeat(random.nextInt(3))
                    + Integer.toString(random.nextInt(1000)).replace("0", "");
        Bytes bytes = Bytes.of(text);
        assertThat(set.add(bytes.array(), 0, bytes.length())).isEqualTo(expected.add(text));
      }
    }
  }
}
