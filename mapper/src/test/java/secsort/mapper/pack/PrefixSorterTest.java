package secsort.mapper.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import secsort.core.bytes.Arena;
import secsort.core.bytes.Bytes;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.job.Job;
import secsort.core.shuffle.FieldOrder;
import secsort.core.shuffle.ShuffleLine;

class PrefixSorterTest {
  @Property(seed = "1", tries = 300)
  void sortsAsTheComparatorAloneWould(
      @ForAll Random random, @ForAll boolean numbers, @ForAll boolean descending) {
    String sort = "--sort=2:" + (numbers ? "number" : "text") + (descending ? ":desc" : "");
    FieldOrder order =
        new ShuffleLine(Job.parse(new CommandLine(List.of(sort), Option.Scope.TASK))).entryOrder();
    Arena arena = new Arena();
    List<Bytes> expected = new ArrayList<>();
    int[] items = new int[random.nextInt(1 << random.nextInt(13))];
    // Long shared beginnings and a few outliers leave the prefixes little to go by.
    String shared = "7".repeat(random.nextInt(1 << random.nextInt(7)));
    for (int i = 0; i < items.length; i++) {
      Bytes entry =
          Bytes.of(
              (random.nextInt(20) == 0 ? "-" : shared)
                  + random.nextLong(1, 4L << random.nextInt(50)));
      expected.add(entry);
      items[i] = arena.add(entry.array(), 0, entry.length());
    }
    expected.sort((a, b) -> order.compare(a.array(), 0, a.length(), b.array(), 0, b.length()));

    new PrefixSorter(items.length).sort(new References(arena, items), order, 0, items.length);

    assertThat(
            Arrays.stream(items)
                .mapToObj(
                    item ->
                        new String(
                            arena.page(item),
                            arena.start(item),
                            arena.end(item) - arena.start(item),
                            UTF_8))
                .toList())
        .isEqualTo(expected.stream().map(Bytes::toString).toList());
  }
}
