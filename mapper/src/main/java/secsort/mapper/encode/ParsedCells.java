package secsort.mapper.encode;

import secsort.columns.cells.CellVector;
import secsort.columns.types.ColumnType;
import secsort.job.model.Job;
import secsort.mapper.cells.CellParser;
import secsort.mapper.rows.Batch;

/** A column of text that {@code --type} gives a type. */
final class ParsedCells {
  final CellVector vector;
  private final ColumnCells cells;
  private final CellParser parser;
  private final TypedColumn column;

  ParsedCells(Job job, ColumnCells cells, ColumnType type) {
    this.cells = cells;
    this.vector = new CellVector(type);
    this.parser = new CellParser(type, job.input());
    this.column = TypedColumn.unordered(cells.source);
  }

  void read(Batch batch, Faults faults) {
    vector.drop(vector.size());
    for (int row = 0; row < batch.rows(); row++) {
      if (parser.add(
          batch.bytes(),
          cells.from[row],
          cells.to[row],
          cells.isJsonLiteral(row),
          vector.bytes())) {
        vector.finish();
      } else {
        faults.add(row, Fault.MISFIT, column);
        vector.addNull();
      }
    }
  }
}
