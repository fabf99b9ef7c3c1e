package secsort.columns.cells;

import secsort.base.bytes.Bytes;
import secsort.columns.types.ColumnType;

/** When two cells of a column are equal: -0.0 equals 0.0, and JSON's 1 differs from its "1". */
public final class CellEquality {
  private CellEquality() {}

  /** Appends bytes that are the same for two cells exactly if the cells are equal or both null. */
  public static void addKey(CellVector cells, int row, Bytes out) {
    if (cells.type().kind() == ColumnType.Kind.FLOAT && !cells.isNull(row)) {
      IntegerCells.add(FloatRanks.normalizeZero(Integers.toLong(cells, row)), out);
    } else {
      cells.addCellTo(out, row);
    }
    out.add(cells.isLiteral(row) ? 1 : 0);
    out.add(CellText.SEPARATOR);
  }
}
