package secsort.reducer.merge;

import secsort.core.bytes.EightBytes;
import secsort.core.cells.CellText;
import secsort.core.report.Failure;
import secsort.core.report.Status;

/** Where each cell of a key or a value is. It is reused. */
public final class SplitCells {
  private static final byte[] NONE = {};

  private final int[] starts;
  private final int[] ends;
  private byte[] bytes = NONE;

  public SplitCells(int count) {
    this.starts = new int[count];
    this.ends = new int[count];
  }

  /** Finds the cells of a range of {@link CellText}, which stays in use. */
  public SplitCells split(byte[] text, int from, int to) {
    bytes = text;
    int last = starts.length - 1;
    int start = from;
    for (int i = 0; i < last; i++) {
      starts[i] = start;
      ends[i] = EightBytes.indexOf(text, start, to, CellText.NEXT_CELL);
      start = ends[i] + 1;
    }
    if (start > to) {
      throw new Failure(
          Status.BAD_DATA,
          "a shuffle line has fewer cells than the job has columns. Give mapper and reducer the"
              + " same job options.");
    }
    starts[last] = start;
    ends[last] = to;
    return this;
  }

  /** Lets go of the text. */
  public void forget() {
    bytes = NONE;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int start(int cell) {
    return starts[cell];
  }

  public int end(int cell) {
    return ends[cell];
  }

  public boolean isNull(int cell) {
    return CellText.isNull(bytes, starts[cell], ends[cell]);
  }
}
