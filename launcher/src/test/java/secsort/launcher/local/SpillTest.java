package secsort.launcher.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import secsort.core.bytes.Bytes;
import secsort.core.cells.Ordinals;
import secsort.core.cli.CommandLine;
import secsort.core.cli.JobArguments;
import secsort.core.cli.Option;
import secsort.core.disk.TemporaryFile;
import secsort.core.job.Job;
import secsort.core.job.PartFilters;
import secsort.core.job.ResultColumns;
import secsort.core.report.Failure;
import secsort.core.report.ReadLimits;
import secsort.core.shuffle.Run;
import secsort.core.shuffle.RunSource;
import secsort.launcher.plan.LocalSizes;
import secsort.reducer.output.ResultFormat;

class SpillTest {
  private static final Job JOB = JobArguments.read(new CommandLine(List.of(), Option.Scope.TASK));

  /** Each key has the one number. */
  private static Spill spill(TemporaryFile file, List<String> keys, long number)
      throws IOException {
    SpillWriter writer = new SpillWriter(file, 0);
    for (String key : keys) {
      Run run = new Run();
      run.key.add(Bytes.of(key));
      run.entries.add(Ordinals.ofWhole(number), run.key.array(), 0, 0);
      run.to = 1;
      writer.add(run);
    }
    return writer.finish();
  }

  private static List<String> rows(RunSource runs) throws IOException {
    List<String> rows = new ArrayList<>();
    for (Run run = runs.next(); run != null; run = runs.next()) {
      for (int i = run.from; i < run.to; i++) {
        Bytes number = new Bytes();
        Ordinals.spell(run.entries.ordinal(i), number);
        rows.add(run.key + " " + number);
      }
    }
    return rows;
  }

  @Test
  void aChangeToAnyByteIsNoticed() throws IOException {
    try (TemporaryFile file = new TemporaryFile()) {
      Spill spill = spill(file, List.of("a", "b", "c"), 7);
      for (long at = 0; at < file.length(); at++) {
        Bytes saved = new Bytes();
        file.read(at, 1, saved);
        file.write(at, new byte[] {(byte) (saved.array()[0] ^ 0x10)}, 0, 1);
        assertThatThrownBy(() -> rows(new KeyRanges(List.of(spill), 1, Long.MAX_VALUE).open(0)))
            .as("byte %d", at)
            .hasMessageContaining("does not hold what was written");
        file.write(at, saved.array(), 0, 1);
      }
      assertThat(rows(spill.open())).containsExactly("a 7", "b 7", "c 7");
    }
  }

  @Test
  void keysWithALongCommonStartFallIntoEvenRanges() throws IOException {
    List<String> keys = IntStream.range(0, 400).mapToObj("%01000d"::formatted).toList();
    try (TemporaryFile file = new TemporaryFile()) {
      KeyRanges ranges =
          new KeyRanges(List.of(spill(file, keys, 1), spill(file, keys, 2)), 4, Long.MAX_VALUE);
      for (int range = 0; range < 4; range++) {
        assertThat(rows(ranges.open(range))).hasSize(200).isSorted();
      }
    }
  }

  @Test
  void thousandsOfSpillsAreMergedUntilTheyFit() throws Exception {
    long room = 12 << 20;
    try (SpillFiles files = new SpillFiles();
        Workers workers = new Workers(2)) {
      TemporaryFile file = files.create();
      List<StoredRuns> stored = new ArrayList<>();
      for (int i = 0; i < 5000; i++) {
        stored.add(spill(file, List.of("a", "b"), 10_000 + i * 7 % 5000));
      }
      new MergePasses(
              new ResultFormat(JOB, ResultColumns.of(JOB), false, PartFilters.Compression.NONE),
              new LocalSizes(2, 0, 0, ReadLimits.BY_HAND, 0, room),
              files,
              workers)
          .fit(stored);
      assertThat(Footprint.of(stored).lane()).isLessThan(room);
      assertThat(rows(new KeyRanges(stored, 1, Long.MAX_VALUE).open(0)))
          .hasSize(10_000)
          .doesNotHaveDuplicates();
      assertThatThrownBy(() -> file.read(0, 1, new Bytes()))
          .as("the first file is freed")
          .isInstanceOf(Failure.class);
    }
  }
}
