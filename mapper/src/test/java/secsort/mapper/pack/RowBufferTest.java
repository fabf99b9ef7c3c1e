package secsort.mapper.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secsort.core.bytes.Arena;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.cli.CommandLine;
import secsort.core.cli.JobArguments;
import secsort.core.cli.Option;
import secsort.core.job.Job;
import secsort.core.report.ReadLimits;
import secsort.core.report.Report;
import secsort.core.shuffle.RunLines;
import secsort.core.shuffle.ValueFilter;
import secsort.mapper.input.Lines;
import secsort.mapper.input.MapperMemory;
import secsort.mapper.input.OpenSplit;
import secsort.mapper.layout.TextBinder;
import secsort.sorter.RangeReader;
import secsort.sorter.Ranges;
import secsort.sorter.SorterSizes;

/** A buffer that is small enough to prune its rows, against one that keeps them all. */
class RowBufferTest {
  private static final List<String> CELLS =
      List.of(
          "",
          "inf",
          "-inf",
          "1.5",
          "1.50",
          "+1.5",
          "1.5000001",
          "1.5000002",
          "-0",
          "0",
          "1000000000000000001",
          "1000000000000000002",
          "-7");

  private static final int SMALL = 1 << 20;

  /**
   * A line for each row that stays and for each group's cut rows, and the bytes that the buffer
   * held at the end.
   */
  private record Packed(String lines, long bytes) {}

  @Property(seed = "1", tries = 20)
  void theRunsAndTheirCountsAreTheSame(@ForAll Random random) throws IOException {
    Job job =
        JobArguments.read(
            new CommandLine(
                List.of(
                    "-d,",
                    "--sort=2" + (random.nextBoolean() ? ":desc" : ""),
                    random.nextBoolean() ? "--with-ties" : "--no-header",
                    "--value=" + random.nextInt(2, 4),
                    "--limit=" + random.nextInt(1, 12)),
                Option.Scope.TASK));
    int count = 40_000;
    int keys = random.nextInt(1, 100);
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < count; i++) {
      Object cell =
          random.nextBoolean() ? CELLS.get(random.nextInt(CELLS.size())) : random.nextInt(-99, 99);
      rows.append("k" + random.nextInt(keys) + "," + cell + "," + random.nextInt(9) + "\n");
    }
    requireSameWhenPruned(job, rows, SMALL);
  }

  /** In a log each row beats those before it, so none can be dropped as it comes. */
  @Property(seed = "1", tries = 6)
  void aLogLeavesFewRowsForEachKey(@ForAll Random random) throws IOException {
    int limit = random.nextInt(1, 4);
    Job job =
        JobArguments.read(
            new CommandLine(
                List.of("-d,", "--no-header", "--sort=2:desc", "--value=3", "--limit=" + limit),
                Option.Scope.TASK));
    int count = 400_000;
    int keys = random.nextBoolean() ? 20 : 10_000 / limit;
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < count; i++) {
      // Values without a tail, those that all arenas share, and those with a page of their own.
      int length =
          random.nextInt(20_000) == 0 ? Arena.PAGE + random.nextInt(-9, 9) : random.nextInt(20);
      // A rare key keeps an early row to the end.
      String key = length > 20 && random.nextBoolean() ? "rare" + i : "k" + random.nextInt(keys);
      rows.append(key + "," + i / 2 + "," + Integer.toString(i % 36, 36).repeat(length) + "\n");
    }
    requireSameWhenPruned(job, rows, 16 * SMALL);
  }

  @Test
  void pruningKeepsApartRowsWithATailAndWithout() throws IOException {
    Job job =
        JobArguments.read(
            new CommandLine(List.of("-d,", "--sort=2:desc", "--limit=1"), Option.Scope.TASK));
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < 100_000; i++) {
      rows.append("k" + i % 2000 + "," + i + (i / 10_000 % 2 == 0 ? ".0\n" : "\n"));
    }
    requireSameWhenPruned(job, rows, SMALL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--limit=1", "--limit=3", "--limit=1 --sort=2:desc"})
  void pruningKeepsPricesWithTrailingZeros(String options) throws IOException {
    Job job =
        JobArguments.read(
            new CommandLine(List.of(("-d, " + options).split(" ")), Option.Scope.TASK));
    Random random = new Random(1);
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < 100_000; i++) {
      rows.append("k" + random.nextInt(200) + "," + random.nextInt(10_000) + ".50\n");
    }
    requireSameWhenPruned(job, rows, SMALL);
  }

  private static void requireSameWhenPruned(Job job, StringBuilder rows, int bufferBytes)
      throws IOException {
    Packed plain = pack(job, rows.toString(), 1 << 30);
    Packed pruned = pack(job, rows.toString(), bufferBytes);
    assertThat(pruned.lines()).isEqualTo(plain.lines());
    assertThat(pruned.bytes()).isLessThan(plain.bytes()).isLessThan(bufferBytes);
  }

  private static Packed pack(Job job, String text, int bufferBytes) throws IOException {
    MapperMemory memory = new MapperMemory(new ReadLimits(256, 0), bufferBytes);
    RunLines format = new RunLines(job, null);
    RowBuffer buffer =
        new PackedLines(job, format, 1, memory, new BlockWriter(OutputStream.nullOutputStream()))
            .newBuffer(new Report());
    Lines input =
        Lines.open(
            OpenSplit.whole(
                0,
                "in",
                new ByteArrayInputStream(text.getBytes(UTF_8)),
                new MapperMemory(ReadLimits.BY_HAND)),
            job.input());
    new SplitMapper(job, null, buffer, new Report(), null)
        .map(input, TextBinder.bindAlone(job, input));
    buffer.rows().finish();
    Ranges ranges = new Ranges(List.of(buffer.rows()));
    Bytes lines = new Bytes();
    new RangeReader(SorterSizes.of(1 << 30), ValueFilter.of(job, 1 << 20))
        .read(
            ranges,
            0,
            ranges.count(),
            run -> {
              lines.add(Bytes.of(run.cut + " "));
              run.cut = 0;
              format.write(run, 1, lines);
            });
    return new Packed(lines.toString(), buffer.rows().bytesInMemory());
  }
}
