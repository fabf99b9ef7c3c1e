package secsort.sorter;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import secsort.base.bytes.Bytes;

/** Rows in memory. Each block holds a slice of every range. */
final class BlockStore extends RangeStore {
  /** Range r lies from {@code starts[r]} to {@code starts[r + 1]}. */
  @SuppressWarnings("ArrayRecordComponent") // It only holds the two together.
  private record Block(byte[] rows, int[] starts) {
    long size() {
      return rows.length + (long) Integer.BYTES * starts.length;
    }
  }

  private static final int CACHE_LINE = 64;

  /** In a longer slice the processor finds out by itself. */
  private static final int READ_AHEAD = 8192;

  private final Borders borders;
  private final BlockPool pool;
  private final List<Block> blocks = new ArrayList<>();
  private long size;

  BlockStore(Borders borders, BlockPool pool) {
    super(borders.ranges());
    this.borders = borders;
    this.pool = pool;
  }

  Borders borders() {
    return borders;
  }

  /** The heap that it takes. */
  long size() {
    return size;
  }

  /** Moves the staged rows to a new block, by a counting sort on their ranges. */
  void add(Stage stage) {
    if (stage.isEmpty()) {
      return;
    }
    int[] starts = new int[borders.ranges() + 1];
    stage.findRanges(borders, starts, rowsOfRange);
    for (int range = 0, start = 0; range < borders.ranges(); range++) {
      int length = starts[range + 1];
      bytesOfRange[range] += length;
      starts[range + 1] = start;
      start += length;
    }
    Block block = new Block(stage.moveToRanges(starts, pool), starts);
    blocks.add(block);
    size += block.size();
  }

  @Override
  void read(int range, Bytes buffer, Slices target) throws IOException {
    for (Block block : blocks) {
      int from = block.starts[range];
      int to = block.starts[range + 1];
      if (from < to) {
        readAhead(block.rows, from, Math.min(to, from + READ_AHEAD));
        target.add(block.rows, from, to);
      }
    }
  }

  /**
   * Brings a slice into the cache at once. Going from row to row, each miss would wait for the one
   * before.
   */
  private static void readAhead(byte[] rows, int from, int to) {
    int sum = 0;
    for (int at = from; at < to; at += CACHE_LINE) {
      sum += rows[at];
    }
    // Only so that the compiler keeps the reads.
    if (sum == Integer.MAX_VALUE) {
      throw new AssertionError();
    }
  }

  /** Gives the target all rows, and frees each block as soon as the target has it. */
  void drain(Slices target) throws IOException {
    while (!blocks.isEmpty()) {
      Block block = blocks.remove(blocks.size() - 1);
      target.add(block.rows, 0, block.starts[borders.ranges()]);
      pool.giveBack(block.rows);
    }
    clear();
  }

  void clear() {
    for (Block block : blocks) {
      pool.giveBack(block.rows);
    }
    blocks.clear();
    Arrays.fill(bytesOfRange, 0);
    Arrays.fill(rowsOfRange, 0);
    size = 0;
  }
}
