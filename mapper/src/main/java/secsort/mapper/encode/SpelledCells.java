package secsort.mapper.encode;

import java.util.function.IntToLongFunction;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.Spelling;
import secsort.mapper.rows.Batch;

/** A typed column that is read by its cells' spelling, as a column of text would be. */
final class SpelledCells {
  final Batch batch = new Batch();
  final ColumnCells cells = new ColumnCells(new CellSource(0, null, "", ""), batch);
  private final CellVector vector;
  private final Spelling spelling = new Spelling();

  SpelledCells(CellVector vector) {
    this.vector = vector;
  }

  /** Spells the vector's first rows. The function gives a row's line. */
  void read(int rows, IntToLongFunction lines) {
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
