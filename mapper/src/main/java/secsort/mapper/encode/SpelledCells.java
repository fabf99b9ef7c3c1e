package secsort.mapper.encode;

import java.util.function.IntToLongFunction;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.Spelling;
import secsort.job.model.InputOptions;
import secsort.mapper.rows.Batch;

/** A typed column as its cells' text, so that it can be read as a column of text is. */
final class SpelledCells {
  final Batch batch = new Batch();
  final ColumnCells cells;
  private final Spelling spelling = new Spelling();

  SpelledCells(InputOptions input) {
    this.cells = new ColumnCells(new CellSource(0, null, "", ""), batch, input);
  }

  /** Spells the vector's first rows. The function gives a row's line. */
  void read(CellVector vector, int rows, IntToLongFunction lines) {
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
  }
}
