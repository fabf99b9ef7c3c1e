package secsort.mapper.encode;

import secsort.mapper.rows.Batch;

/** One column of a batch: where each row has its cell. A row that is too narrow has a null. */
final class ColumnCells {
  final int column;
  int[] from = {};
  int[] to = {};

  ColumnCells(int column) {
    this.column = column;
  }

  void select(Batch batch) {
    if (batch.rows() > from.length) {
      from = new int[2 * batch.rows()];
      to = new int[from.length];
    }
    for (int row = 0; row < batch.rows(); row++) {
      boolean there = column < batch.width(row);
      from[row] = there ? batch.start(row, column) : Batch.NULL;
      to[row] = there ? batch.end(row, column) : Batch.NULL;
    }
  }
}
