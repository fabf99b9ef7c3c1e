package secsort.sorter;

import java.io.IOException;
import secsort.base.bytes.Bytes;

/** Rows by their ranges, in memory or on disk. */
abstract sealed class RangeStore permits BlockStore, SpillFile {
  final long[] bytesOfRange;
  final long[] rowsOfRange;

  RangeStore(int ranges) {
    this.bytesOfRange = new long[ranges];
    this.rowsOfRange = new long[ranges];
  }

  /**
   * Gives the target the range's rows, in no order. Threads may read at once, each with its own
   * buffer.
   */
  abstract void read(int range, Bytes buffer, Slices target) throws IOException;
}
