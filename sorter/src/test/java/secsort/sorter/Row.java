package secsort.sorter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import secsort.base.bytes.ByteStringList;
import secsort.base.bytes.Bytes;
import secsort.shuffle.format.Entries;

/** A row of a test, in the order that the sorter must give. */
record Row(String key, long ordinal, String tail) implements Comparable<Row> {
  private static final Comparator<Row> ORDER =
      Comparator.comparing(Row::key).thenComparingLong(Row::ordinal).thenComparing(Row::tail);

  @Override
  public int compareTo(Row other) {
    return ORDER.compare(this, other);
  }

  static void addAll(List<Row> rows, RangeBuffer buffer) {
    ByteStringList keys = new ByteStringList(0, 0);
    ByteStringList tails = new ByteStringList(0, 0);
    for (Row row : rows) {
      keys.bytes().add(Bytes.of(row.key));
      keys.finish();
      tails.bytes().add(Bytes.of(row.tail));
      tails.finish();
    }
    buffer.add(keys, rows.stream().mapToLong(Row::ordinal).toArray(), tails);
  }

  static List<Row> read(RangeReader reader, Ranges ranges, int from, int to) throws IOException {
    List<Row> rows = new ArrayList<>();
    reader.read(
        ranges,
        from,
        to,
        run -> {
          Entries entries = run.entries;
          for (int i = run.from; i < run.to; i++) {
            String tail =
                new String(
                    entries.page(i), entries.start(i), entries.end(i) - entries.start(i), UTF_8);
            rows.add(new Row(run.key.toString(), entries.ordinal(i), tail));
          }
        });
    return rows;
  }
}
