package secsort.formats.parquet.write;

import java.util.Arrays;
import org.apache.parquet.format.Statistics;
import secsort.core.bytes.Bytes;
import secsort.core.cells.FloatRanks;
import secsort.core.cells.IntegerCells;
import secsort.core.types.ColumnType;
import secsort.core.types.ColumnType.Kind;
import secsort.core.types.Note;

/** The least and the greatest cell of a chunk. Cells compare as Parquet orders their types. */
final class ChunkStatistics {
  /** Longer bounds would bloat the footer, so a chunk that needs one has none. */
  private static final int LONGEST = 256;

  private final ColumnType type;
  private final StoredValues values;
  private final Bytes least = new Bytes();
  private final Bytes greatest = new Bytes();
  private boolean isEmpty = true;

  ChunkStatistics(ColumnType type, StoredValues values) {
    this.type = type;
    this.values = values;
  }

  void add(byte[] cell, int from, int to) {
    int end = Math.min(to, from + LONGEST + 1);
    if (isEmpty || least.compareTo(cell, from, end) > 0) {
      least.set(cell, from, end);
    }
    if (isEmpty || greatest.compareTo(cell, from, end) < 0) {
      greatest.set(cell, from, end);
    }
    isEmpty = false;
  }

  /** Ends the chunk. */
  Statistics finish(long nulls) {
    Statistics statistics = new Statistics().setNull_count(nulls);
    boolean hasOrder =
        type.storage() != ColumnType.Storage.INT96
            && type.kind() != Kind.INTERVAL
            && type.note(Note.PARQUET).isEmpty();
    if (!isEmpty
        && hasOrder
        && Math.max(least.length(), greatest.length()) <= LONGEST
        && (type.kind() != Kind.FLOAT || settleFloats())) {
      statistics
          .setMin_value(stored(least))
          .setMax_value(stored(greatest))
          .setIs_min_value_exact(true)
          .setIs_max_value_exact(true);
    }
    isEmpty = true;
    return statistics;
  }

  /**
   * Parquet wants a bound of zero to cover both zeros. Tells whether there is no NaN, which no
   * bound can cover.
   */
  private boolean settleFloats() {
    long low = IntegerCells.toLong(least.array(), 0);
    long high = IntegerCells.toLong(greatest.array(), 0);
    least.clear();
    greatest.clear();
    IntegerCells.add(low == 0 ? FloatRanks.NEGATIVE_ZERO : low, least);
    IntegerCells.add(high == FloatRanks.NEGATIVE_ZERO ? 0 : high, greatest);
    return !Double.isNaN(FloatRanks.toDouble(high, type.precision()));
  }

  private byte[] stored(Bytes cell) {
    Bytes value = new Bytes();
    values.addBare(cell.array(), 0, cell.length(), value);
    return Arrays.copyOf(value.array(), value.length());
  }
}
