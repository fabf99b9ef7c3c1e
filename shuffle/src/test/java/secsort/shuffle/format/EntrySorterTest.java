package secsort.shuffle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import secsort.base.bytes.Bytes;

class EntrySorterTest {
  private record Entry(long ordinal, String tail) {}

  @Property(seed = "1", tries = 400)
  void sortsAsAComparatorWould(@ForAll Random random, @ForAll boolean hasTails) {
    // Long shared beginnings, trailing zeros and a few outliers leave distribution little to go by.
    String shared = "7".repeat(random.nextInt(1 << random.nextInt(10)));
    int spread = random.nextInt(64);
    List<Entry> expected = new ArrayList<>();
    Entries entries = new Entries();
    for (int left = random.nextInt(1 << random.nextInt(13)); left > 0; left--) {
      Entry entry =
          new Entry(
              random.nextLong() >> (random.nextInt(20) == 0 ? 0 : spread),
              !hasTails || random.nextInt(9) == 0
                  ? ""
                  : shared + random.nextInt(99) + "\0".repeat(random.nextInt(3)));
      Bytes tail = Bytes.of(entry.tail);
      entries.add(entry.ordinal, tail.array(), 0, tail.length());
      expected.add(entry);
    }
    expected.sort(Comparator.comparingLong(Entry::ordinal).thenComparing(Entry::tail));
    new EntrySorter().sort(entries, 0, entries.size());
    assertThat(
            IntStream.range(0, entries.size())
                .mapToObj(
                    i ->
                        new Entry(
                            entries.ordinal(i),
                            new String(
                                entries.page(i),
                                entries.start(i),
                                entries.end(i) - entries.start(i),
                                UTF_8)))
                .toList())
        .isEqualTo(expected);
  }
}
