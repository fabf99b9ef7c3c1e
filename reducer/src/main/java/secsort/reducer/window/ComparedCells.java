package secsort.reducer.window;

import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.IntegerCells;
import secsort.core.job.Job;
import secsort.core.job.ResultColumns;
import secsort.core.shuffle.DistinctValues;
import secsort.reducer.merge.SplitCells;

/**
 * What {@code --distinct} compares of a value: its ordinary cells, and their {@link
 * ResultColumns#hasMarks marks}.
 */
final class ComparedCells implements DistinctValues.Identity {
  private final int stored;
  private final int ordinary;
  private final boolean hasMarks;
  private final SplitCells cells;
  private final Bytes compared = new Bytes();

  ComparedCells(Job job, ResultColumns columns) {
    this.stored = columns.value().size();
    this.ordinary = stored - job.valueColumns().hidden().size();
    this.hasMarks = columns.hasMarks(job);
    this.cells = new SplitCells(stored + (hasMarks ? 1 : 0));
  }

  @Override
  public Bytes of(byte[] value, int from, int to) {
    cells.split(value, from, to);
    compared.set(value, from, cells.end(ordinary - 1));
    compared.add(CellText.NEXT_CELL);
    for (int at = hasMarks ? cells.start(stored) : to; at < to; at = IntegerCells.end(value, at)) {
      long place = IntegerCells.toLong(value, at);
      if (place >= 0 && place < ordinary) {
        compared.add(value, at, IntegerCells.end(value, at));
      }
    }
    return compared;
  }
}
