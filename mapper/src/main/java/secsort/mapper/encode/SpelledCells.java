package secsort.mapper.encode;

import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import secsort.base.bytes.Bytes;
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
    read(vector, rows, lines, row -> null);
  }

  /** The same, but a row for which {@code otherText} gives one has that text. */
  void read(
      CellVector vector,
      int rows,
      IntToLongFunction lines,
      IntFunction<@Nullable String> otherText) {
    batch.clear();
    vector.toBytes();
    for (int row = 0; row < rows; row++) {
      String other = otherText.apply(row);
      int start = other == null && vector.isNull(row) ? Batch.NULL : batch.text.length();
      if (other != null) {
        batch.text.add(Bytes.of(other));
      } else if (start != Batch.NULL) {
        spelling.add(vector.type(), vector.array(), vector.start(row), vector.end(row), batch.text);
      }
      batch.addSingle(lines.applyAsLong(row), start);
    }
    cells.select();
  }
}
