package secsort.mapper.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.job.Job;
import secsort.core.report.Report;
import secsort.core.shuffle.Decimal;
import secsort.core.shuffle.ShuffleLine;

class ShortNumbersTest {
  @Property(seed = "1", tries = 200)
  void writesWhatAnyEntriesWrites(@ForAll Random random, @ForAll boolean descending) {
    String sort = descending ? "--sort=2:desc" : "--sort=2";
    Job job = Job.parse(new CommandLine(List.of(sort), Option.Scope.TASK));
    List<String> numbers =
        Stream.generate(() -> number(random))
            .filter(number -> number.length() <= Decimal.PREFIX_CHARACTERS)
            .limit(random.nextInt(50) == 0 ? IntPages.PAGE + 9 : 1 + random.nextInt(300))
            .toList();

    assertThat(written(new ShortNumbers(descending), numbers, job))
        .isEqualTo(written(new AnyEntries(new ShuffleLine(job).entryOrder()), numbers, job));
  }

  @Test
  void refusesWhatItCouldNotSpellAgain() {
    ShortNumbers numbers = new ShortNumbers(false);

    assertThat(numbers.add(Bytes.of("12345678901234"))).isTrue();
    assertThat(numbers.add(Bytes.of("123456789012345"))).isFalse();
    assertThat(numbers.add(Bytes.of("1.5\t=1.50"))).isFalse();
  }

  private static String number(Random random) {
    long bound = 2L << random.nextInt(47);
    return BigDecimal.valueOf(random.nextLong(-bound, bound), random.nextInt(-6, 13))
        .stripTrailingZeros()
        .toPlainString();
  }

  private static String written(Entries entries, List<String> numbers, Job job) {
    IntPages positions = new IntPages();
    for (String number : numbers) {
      entries.add(Bytes.of(number));
      positions.add(numbers.size() - 1 - positions.size());
    }
    entries.arrange(positions, numbers.size());

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    BlockWriter out = new BlockWriter(bytes, "write");
    RunWriter writer = new RunWriter(job, 0, out, new Report());
    writer.startGroup(Bytes.of("k").array(), 0, 1);
    entries.writeSorted(0, numbers.size(), writer);
    writer.endRun();
    out.flush();
    return bytes.toString(UTF_8);
  }
}
