package secsort.formats.parquet.write;

import java.util.Arrays;
import org.apache.parquet.format.Statistics;
import secsort.base.bytes.ByteStringSet;
import secsort.base.bytes.Bytes;
import secsort.base.report.Failure;
import secsort.base.report.Printable;
import secsort.base.report.Status;
import secsort.columns.cells.CellFormatter;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.FloatRanks;
import secsort.columns.types.ColumnType;

/** Encodes one column's non-null values, plain or by a dictionary, and tracks their bounds. */
abstract sealed class ValueWriter permits NumberWriter, BinaryWriter {
  /** The maximum number of rows in one call. */
  static final int SLICE = 256;

  final ColumnType type;

  /** The column's name, for messages. */
  final String name;

  ValueWriter(ColumnType type, String name) {
    this.type = type;
    this.name = name;
  }

  static ValueWriter of(ColumnType type, String name) {
    boolean isNumber =
        switch (type.storage()) {
          case BOOLEAN, INT32, INT64, FLOAT, DOUBLE -> type.isStoredAsInteger();
          default -> false;
        };
    return isNumber ? new NumberWriter(type, name) : new BinaryWriter(type, name);
  }

  /** Converts {@code cells} to the representation that this writer reads. */
  abstract void prepare(CellVector cells);

  /**
   * Appends the non-null values in PLAIN encoding, and returns their number. A boolean takes a
   * whole byte here.
   */
  abstract int addPlain(CellVector cells, int from, int to, Bytes page);

  /** Puts each non-null value's dictionary index into {@code indexes}, and returns their number. */
  abstract int findIndexes(
      CellVector cells, int from, int to, ByteStringSet dictionary, int[] indexes);

  /** Appends one of the dictionary's members in the encoding PLAIN. */
  abstract void addMember(byte[] member, int from, int to, Bytes page);

  /** Sets the chunk's minimum and maximum, if it may have them, and resets for the next chunk. */
  abstract void moveBoundsTo(Statistics statistics);

  static void setBounds(Bytes least, Bytes greatest, Statistics statistics) {
    statistics
        .setMin_value(Arrays.copyOf(least.array(), least.length()))
        .setMax_value(Arrays.copyOf(greatest.array(), greatest.length()))
        .setIs_min_value_exact(true)
        .setIs_max_value_exact(true);
  }

  /** Parquet wants a float's minimum of zero written as -0, so that it covers both zeros. */
  static long lowerRank(long least) {
    return least == 0 ? FloatRanks.NEGATIVE_ZERO : least;
  }

  static long upperRank(long greatest) {
    return FloatRanks.normalizeZero(greatest);
  }

  /** No bound can cover NaN. */
  boolean isNaN(long rank) {
    return Double.isNaN(FloatRanks.toDouble(rank, type.precision()));
  }

  /**
   * Returns the failure for a value that the column's type cannot hold. For example, files that
   * differ in a timestamp's unit are merged to the finer unit, which spans fewer years.
   */
  Failure outOfRange(byte[] cell, int from, int to) {
    Bytes text = new Bytes();
    new CellFormatter().add(type, cell, from, to, text);
    return new Failure(
        Status.BAD_DATA,
        "column "
            + Printable.quoted(name)
            + " holds "
            + text
            + (type.hasDate() && type.scale() == 9 && type.storage() == ColumnType.Storage.INT64
                ? ", but Parquet has nanoseconds only for the years 1677 to 2262. Leave the column"
                    + " out, or give another --format. If only some inputs have nanoseconds, run"
                    + " a job for each kind."
                : ", which does not fit the widest "
                    + type.describe()
                    + " among the inputs. Run a job for each kind of file, or give another"
                    + " --format."));
  }
}
