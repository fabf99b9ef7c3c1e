package secsort.sorter;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import secsort.core.bytes.Bytes;

/** Rows in memory. Each block holds a slice of every range. */
final class Blocks extends RangeStore {
  /** Range r lies from {@code starts[r]} to {@code starts[r + 1]}. */
  @SuppressWarnings("ArrayRecordComponent") // It only holds the two together.
  private record Block(byte[] rows, int[] starts) {
    long size() {
      return rows.length + (long) Integer.BYTES * starts.length;
    }
  }

  private final Borders borders;
  private final BlockPool pool;
  private final List<Block> blocks = new ArrayList<>();
  private long size;

  Blocks(Borders borders, BlockPool pool) {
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
      if (block.starts[range] < block.starts[range + 1]) {
        target.add(block.rows, block.starts[range], block.starts[range + 1]);
      }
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
