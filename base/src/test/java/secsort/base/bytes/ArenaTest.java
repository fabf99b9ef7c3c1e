package secsort.base.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ArenaTest {
  private static String textOf(Arena arena, int reference) {
    return new String(
        arena.page(reference), arena.start(reference), arena.length(reference), UTF_8);
  }

  @Property(seed = "1", tries = 30)
  void stringsStayWholeAndThePagesAreAccountedFor(@ForAll Random random) {
    Arena arena = new Arena();
    Map<String, Integer> references = new LinkedHashMap<>();
    for (int round = 0; round < 4; round++) {
      for (int i = 0; i < 200; i++) {
        int length =
            random.nextInt(40) == 0
                ? Arena.PAGE + random.nextInt(-20, 9)
                : random.nextInt(random.nextBoolean() ? 9 : 9000);
        String text = round + ":" + i + "abcdefg".repeat(length / 7) + "x".repeat(length % 7);
        references.put(text, arena.add(Bytes.of(text).array(), 0, text.length()));
      }
      long length = references.keySet().stream().mapToLong(String::length).sum();
      assertThat(arena.size()).isBetween(length, 2 * length + Arena.PAGE);
      references.forEach(
          (text, reference) -> assertThat(text.equals(textOf(arena, reference))).isTrue());
      arena.clear();
      references.clear();
      assertThat(arena.size()).isZero();
    }
  }
}
