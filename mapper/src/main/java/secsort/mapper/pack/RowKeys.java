package secsort.mapper.pack;

import java.util.Arrays;
import secsort.core.bytes.ByteStringSet;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.FieldOrder;

/**
 * The keys in a {@link RunPacker}'s buffer: each one stored once, and which one each row has. Hot.
 */
final class RowKeys {
  /** Keys are looked up so many at a time, so that their cache misses overlap. */
  private static final int BATCH = 128;

  private static final int BATCH_BYTES = 64 * 1024;

  /**
   * Its place in key order, its group's end, its count with room to grow, and the sorter's share.
   */
  private static final int BYTES_PER_KEY = 4 * Integer.BYTES + PrefixSorter.BYTES_PER_ITEM;

  private final ByteStringSet keys = new ByteStringSet();
  private final IntPages keyOfRow = new IntPages();
  private int[] rowsOfKey = new int[BATCH];
  private int largestGroup;

  private final Bytes batch = new Bytes();
  private final int[] batchBounds = new int[BATCH + 1];
  private final int[] batchIndexes = new int[BATCH];
  private int batched;

  /**
   * The rows in key order.
   *
   * @param ends for each of the sorted keys, the position after its last row
   * @param positions for each row, its position
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to box.
  record Grouping(References keys, int[] ends, IntPages positions) {}

  /** Takes the next row's key, and tells whether it is time to {@link #settle}. */
  boolean add(Bytes key) {
    batch.add(key);
    batchBounds[++batched] = batch.length();
    return batched == BATCH || batch.length() > BATCH_BYTES;
  }

  /** Looks up the keys added since the last call. The methods below know only of those. */
  void settle() {
    keys.indexAll(batch.array(), batchBounds, batched, batchIndexes);
    if (keys.strings().count() > rowsOfKey.length) {
      rowsOfKey = Arrays.copyOf(rowsOfKey, 2 * rowsOfKey.length);
    }
    for (int i = 0; i < batched; i++) {
      largestGroup = Math.max(largestGroup, ++rowsOfKey[batchIndexes[i]]);
      keyOfRow.add(batchIndexes[i]);
    }
    batch.clear();
    batched = 0;
  }

  int largestGroup() {
    return largestGroup;
  }

  /** The bytes in use, with those that {@link #group} will need. */
  long bytesAtFlush() {
    return keys.size()
        + (long) BYTES_PER_KEY * keys.strings().count()
        + (long) Integer.BYTES * keyOfRow.size();
  }

  /**
   * A counting sort of the rows by key. It reuses the counts and the rows' keys, so call it last.
   */
  Grouping group() {
    References sorted = References.toAll(keys.strings());
    new PrefixSorter(sorted.items.length).sort(sorted, FieldOrder.KEYS, 0, sorted.items.length);
    int[] ends = indexesOf(sorted);
    int[] nextPosition = rowsOfKey;
    for (int i = 0, end = 0; i < ends.length; i++) {
      int key = ends[i];
      int start = end;
      end += rowsOfKey[key];
      nextPosition[key] = start;
      ends[i] = end;
    }
    for (int page = 0; page < keyOfRow.pageCount(); page++) {
      toPositions(keyOfRow.page(page), keyOfRow.length(page), nextPosition);
    }
    return new Grouping(sorted, ends, keyOfRow);
  }

  private static int[] indexesOf(References keys) {
    int[] indexes = new int[keys.items.length];
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = keys.arena.index(keys.fetch(i));
    }
    return indexes;
  }

  private static void toPositions(int[] rows, int length, int[] nextPosition) {
    for (int i = 0; i < length; i++) {
      rows[i] = nextPosition[rows[i]]++;
    }
  }
}
