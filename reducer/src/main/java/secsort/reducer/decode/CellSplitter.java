package secsort.reducer.decode;

import secsort.base.bytes.EightBytes;
import secsort.base.report.Failure;
import secsort.base.report.Status;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;

/** Finds the cells of many rows of {@link CellText}, a column at a time. */
final class CellSplitter {
  private byte[] bytes = {};

  /** By row: where its next cell starts, and where it ends. */
  private int[] next = {};

  private int[] ends = {};
  private int rows;

  /** Starts on so many rows in that array. The caller {@link #set}s each. */
  void start(byte[] array, int count) {
    bytes = array;
    rows = count;
    if (count > next.length) {
      next = new int[2 * count];
      ends = new int[next.length];
    }
  }

  void set(int row, int from, int to) {
    next[row] = from;
    ends[row] = to;
  }

  /** Makes the target a view of each row's next cell. */
  void nextColumn(CellVector target, boolean isLast) {
    target.view(bytes, rows);
    int overrun = 0;
    for (int row = 0; row < rows; row++) {
      int end =
          isLast ? ends[row] : EightBytes.indexOf(bytes, next[row], ends[row], CellText.NEXT_CELL);
      target.set(row, next[row], end);
      overrun |= end - next[row];
      next[row] = end + 1;
    }
    if (overrun < 0) {
      throw new Failure(
          Status.BAD_DATA,
          "a shuffle line has fewer cells than the job has columns. Give mapper and reducer the"
              + " same job options.");
    }
    if (isLast) {
      bytes = new byte[0];
    }
  }
}
