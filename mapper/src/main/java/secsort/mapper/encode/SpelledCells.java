package secsort.mapper.encode;

import java.util.function.IntToLongFunction;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.Spelling;
import secsort.job.model.Job;
import secsort.mapper.input.OpenSplit;
import secsort.mapper.rows.Batch;

/** A typed column that is ordered by its cells' spelling, as a column of text would be. */
final class SpelledCells {
  final SortCells order;
  private final CellVector vector;
  private final Batch batch = new Batch();
  private final ColumnCells cells = new ColumnCells(new CellSource(0, null, "", ""), batch);
  private final Spelling spelling = new Spelling();

  SpelledCells(Job job, CellVector vector, TypedColumn column) {
    this.vector = vector;
    this.order = new SortCells(job, column, cells);
  }

  void read(int rows, IntToLongFunction lines, OpenSplit split, Faults faults) {
    batch.clear();
    vector.toBytes();
    for (int row = 0; row < rows; row++) {
      int start = vector.isNull(row) ? Batch.NULL : batch.text.length();
      if (start != Batch.NULL) {
        spelling.add(vector.type(), vector.array(), vector.start(row), vector.end(row), batch.text);
      }
      batch.addSingle(lines.applyAsLong(row), start);
    }
    cells.select();
    order.read(batch, split, 0, faults);
  }

  /** Appends the hidden cell that orders a key. */
  void addOrderTo(Bytes key, int row) {
    order.addOrderTo(key, row, batch.bytes(), cells.from[row], cells.to[row]);
  }
}
