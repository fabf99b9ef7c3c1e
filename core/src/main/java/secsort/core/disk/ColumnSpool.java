package secsort.core.disk;

import java.util.Arrays;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;

/**
 * The bytes of several columns, which come in turns and leave one column after another. All share
 * one {@link Spool}.
 */
public final class ColumnSpool {
  private static final int SLICE = 16 * 1024;

  private final Spool spool;

  /** By column: where each of its stretches starts and ends. */
  private final Bytes[] stretches;

  public ColumnSpool(int columns, int inMemory) {
    this.spool = new Spool(inMemory);
    this.stretches = new Bytes[columns];
    Arrays.setAll(stretches, column -> new Bytes());
  }

  public long length() {
    return spool.length();
  }

  public void add(int column, Bytes bytes) {
    stretches[column].addLong(spool.length());
    spool.write(bytes.array(), 0, bytes.length());
    stretches[column].addLong(spool.length());
  }

  /** Appends all of the column's bytes, in slices. */
  public void copy(int column, Bytes out) {
    Bytes own = stretches[column];
    for (int i = 0; i < own.length(); i += 2 * Long.BYTES) {
      long end = EightBytes.get(own.array(), i + Long.BYTES);
      for (long at = EightBytes.get(own.array(), i); at < end; at += SLICE) {
        int count = (int) Math.min(SLICE, end - at);
        spool.read(at, out.reserve(count), out.length(), count);
        out.setLength(out.length() + count);
      }
    }
  }

  public void clear() {
    if (spool.length() > 0) {
      spool.clear();
      for (Bytes own : stretches) {
        own.clear();
      }
    }
  }
}
