package secsort.reducer.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import secsort.base.bytes.MemoryPool;
import secsort.base.report.Count;
import secsort.base.report.Report;
import secsort.columns.batch.OrderedBatch;
import secsort.columns.cells.CellVector;
import secsort.columns.types.ColumnType;
import secsort.job.cli.CommandLine;
import secsort.job.cli.JobArguments;
import secsort.job.cli.Option;
import secsort.job.model.Job;
import secsort.job.model.PartFilters;
import secsort.job.model.ResultColumns;
import secsort.reducer.output.ResultFormat;

/** Each step on batches that end anywhere, against the same rule on whole groups. */
class StepsTest {
  private static final ColumnType NUMBER = ColumnType.integer(64);

  /** A row's time is null if it is missing. Its value is its place in the input. */
  private record Row(Long time, long value) {}

  /** The last step, which puts the groups together again, with each row's last value. */
  private static final class Collector implements Step {
    final List<List<Long>> groups = new ArrayList<>();
    private final int column;

    Collector(int column) {
      this.column = column;
    }

    @Override
    public void add(OrderedBatch batch) {
      for (int group = 0; group < batch.groups(); group++) {
        assertThat(batch.end(group)).isGreaterThan(batch.start(group));
        if (batch.isNew(group)) {
          groups.add(new ArrayList<>());
        }
        CellVector values = batch.values[column];
        assertThat(values.toLongs()).isTrue();
        for (int row = batch.start(group); row < batch.end(group); row++) {
          groups.get(groups.size() - 1).add(values.isNull(row) ? -1 : values.longs()[row]);
        }
      }
    }

    @Override
    public void flush() {}
  }

  private final Report report = new Report();
  private final MemoryPool pool = new MemoryPool(1 << 24);

  private static List<List<Row>> randomGroups(Random random) {
    List<List<Row>> groups = new ArrayList<>();
    for (int left = random.nextInt(1, 8), value = 0; left > 0; left--) {
      List<Row> group = new ArrayList<>();
      Long time = 0L;
      for (int rows = random.nextInt(1, 12); rows > 0; rows--) {
        time =
            time == null || random.nextInt(9) == 0 ? null : Long.valueOf(time + random.nextInt(3));
        group.add(new Row(time, value++));
      }
      groups.add(group);
    }
    return groups;
  }

  /** The second value is the time once more. */
  private static void feed(List<List<Row>> groups, Step step, Random random) throws IOException {
    OrderedBatch batch = new OrderedBatch(List.of(NUMBER), List.of(NUMBER, NUMBER, NUMBER), NUMBER);
    for (List<Row> group : groups) {
      for (Row row : group) {
        if (batch.groups() == 0) {
          batch.setContinues(row != group.get(0));
        }
        if (batch.groups() == 0 || row == group.get(0)) {
          batch.addGroup();
        }
        batch.addRows(1);
        batch.values[0].addLong(row.value);
        batch.peers.addLong(row.time == null ? -1 : row.time);
        if (row.time == null) {
          batch.order.addNull();
        } else {
          batch.order.addLong(row.time);
        }
        batch.values[1].add(batch.order, batch.rows() - 1);
        if (random.nextInt(5) == 0) {
          step.add(batch);
          batch.clear();
        }
      }
    }
    if (batch.rows() > 0) {
      step.add(batch);
    }
    step.flush();
  }

  private void check(
      Random random, Count count, UnaryOperator<Step> step, UnaryOperator<List<Row>> rule)
      throws IOException {
    List<List<Row>> groups = randomGroups(random);
    Collector result = new Collector(0);
    long before = report.get(count);
    feed(groups, step.apply(result), random);
    assertThat(result.groups)
        .isEqualTo(
            groups.stream()
                .map(rule)
                .filter(rows -> !rows.isEmpty())
                .map(rows -> rows.stream().map(Row::value).toList())
                .toList());
    assertThat(report.get(count) - before)
        .isEqualTo(
            groups.stream().mapToInt(List::size).sum()
                - result.groups.stream().mapToInt(List::size).sum());
  }

  private static List<Row> firstOfEachTime(List<Row> rows) {
    Set<Long> seen = new HashSet<>();
    return rows.stream().filter(row -> seen.add(row.time)).toList();
  }

  private static List<Row> last(List<Row> rows, int count) {
    return rows.subList(Math.max(0, rows.size() - count), rows.size());
  }

  private static Job job(String options) {
    return JobArguments.read(new CommandLine(List.of(options.split(" ")), Option.Scope.TASK));
  }

  @Property(seed = "1", tries = 200)
  void limit(@ForAll Random random, @ForAll boolean withTies) throws IOException {
    int limit = random.nextInt(1, 6);
    check(
        random,
        Count.ROWS_CUT,
        next -> new LimitStep(limit, withTies, next, report),
        rows ->
            rows.stream()
                .filter(
                    row ->
                        rows.indexOf(row) < limit
                            || (withTies && Objects.equals(row.time, rows.get(limit - 1).time)))
                .toList());
  }

  @Property(seed = "2", tries = 300)
  void lastRowsPreferThoseWithATime(@ForAll Random random) throws IOException {
    int count = random.nextInt(1, 6);
    check(
        random,
        Count.ROWS_NOT_LAST,
        next -> new LastStep(count, next, pool, report),
        rows -> {
          List<Row> kept =
              new ArrayList<>(last(rows.stream().filter(row -> row.time != null).toList(), count));
          kept.addAll(
              last(rows.stream().filter(row -> row.time == null).toList(), count - kept.size()));
          return kept;
        });
  }

  @Property(seed = "3", tries = 200)
  void minRows(@ForAll Random random) throws IOException {
    int least = random.nextInt(2, 10);
    check(
        random,
        Count.ROWS_IN_SMALL_GROUPS,
        next -> new MinRowsStep(least, next, pool, report),
        rows -> rows.size() >= least ? rows : List.of());
  }

  @Property(seed = "4", tries = 100)
  void changes(@ForAll Random random) throws IOException {
    Job job = job("--value=a,b --changes=b");
    check(
        random,
        Count.ROWS_UNCHANGED,
        next -> new ChangesStep(job, ResultColumns.of(job), next, report),
        StepsTest::firstOfEachTime);
  }

  @Property(seed = "5", tries = 100)
  void omit(@ForAll Random random) throws IOException {
    Job job = job("--value=a,b --omit=b=2 --omit=b=\\N");
    check(
        random,
        Count.ROWS_OMITTED,
        next -> new OmitStep(job, ResultColumns.of(job), next, report),
        rows -> rows.stream().filter(row -> row.time != null && row.time != 2).toList());
  }

  @Property(seed = "6", tries = 100)
  void distinct(@ForAll Random random, @ForAll boolean remembers) throws IOException {
    Job job = job("--value=a --distinct --sort=" + (remembers ? "c" : "a"));
    List<List<Row>> groups =
        randomGroups(random).stream()
            .map(
                rows ->
                    rows.stream()
                        .map(row -> new Row(row.time, row.value / 2 % (remembers ? 3 : 99)))
                        .toList())
            .toList();
    Collector result = new Collector(0);
    feed(groups, new DistinctStep(job, ResultColumns.of(job), result, pool, report), random);
    assertThat(result.groups)
        .isEqualTo(
            groups.stream()
                .map(rows -> rows.stream().map(Row::value).distinct().toList())
                .toList());
  }

  @Property(seed = "7", tries = 200)
  void sessions(@ForAll Random random) throws IOException {
    List<List<Row>> groups = randomGroups(random);
    List<List<Long>> expected = new ArrayList<>();
    for (List<Row> rows : groups) {
      for (int i = 0; i < rows.size(); i++) {
        Long before = i == 0 ? null : rows.get(i - 1).time;
        if (i == 0
            || (before != null && (rows.get(i).time == null || rows.get(i).time - before > 1))) {
          expected.add(new ArrayList<>());
        }
        expected.get(expected.size() - 1).add(rows.get(i).value);
      }
    }
    Collector result = new Collector(0);
    feed(groups, new SessionStep(BigDecimal.ONE, NUMBER, result), random);
    assertThat(result.groups).isEqualTo(expected);
  }

  @Property(seed = "8", tries = 200)
  void aFunctionThatLooksAheadSeesTheNextBatch(@ForAll Random random) throws IOException {
    Job job = job("--value=a,b,@next:a");
    List<List<Row>> groups = randomGroups(random);
    Collector result = new Collector(2);
    feed(
        groups,
        new FunctionStep(
            new ResultFormat(job, ResultColumns.of(job), false, PartFilters.Compression.NONE),
            result),
        random);
    assertThat(result.groups)
        .isEqualTo(
            groups.stream()
                .map(
                    rows ->
                        Stream.concat(rows.stream().skip(1).map(Row::value), Stream.of(-1L))
                            .toList())
                .toList());
  }

  @Property(seed = "9", tries = 200)
  void aSummaryIsEachGroupsLastRow(@ForAll Random random) throws IOException {
    check(
        random,
        Count.ROWS_SUMMARIZED,
        next -> new SummaryStep(next, report),
        rows -> last(rows, 1));
  }
}
