package secsort.mapper.encode;

import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.CellVector;
import secsort.core.cells.FloatRanks;
import secsort.core.cells.IntegerCells;
import secsort.core.cells.Ordinals;
import secsort.core.shuffle.EntryFormat;
import secsort.core.types.ColumnType;

/**
 * A sort column of a {@link ColumnType#isStoredAsInteger counted} type. Its sort cell is the cell's
 * integer, with the two zeros as one.
 */
final class IntegerOrder implements ColumnSource.Numbers {
  private final CellVector vector;
  private final boolean isFloat;
  private final Bytes decimal = new Bytes();
  private boolean hasWide;

  IntegerOrder(CellVector vector) {
    this.vector = vector;
    this.isFloat = vector.type().kind() == ColumnType.Kind.FLOAT;
  }

  @Override
  public void addTo(EntryFormat format, int row) {
    byte[] cells = vector.array();
    int at = vector.start(row);
    if (cells[at] == CellText.NULL) {
      format.addMissing();
    } else if (IntegerCells.fitsLong(cells, at)) {
      format.addLong(withOneZero(IntegerCells.toLong(cells, at)));
    } else {
      long ordinal = spell(cells, at);
      format.addNumber(ordinal, decimal.array(), 0, decimal.length());
    }
  }

  @Override
  public boolean isCanonical(int[] rows, int count) {
    hasWide = false;
    byte[] cells = vector.array();
    for (int i = 0; i < count; i++) {
      int at = vector.start(rows[i]);
      if (cells[at] == CellText.NULL
          || !IntegerCells.fitsLong(cells, at)
          || (isFloat && number(rows[i]) == FloatRanks.NEGATIVE_ZERO)) {
        return false;
      }
      hasWide |= !Ordinals.isExact(ordinal(rows[i]));
    }
    return true;
  }

  private long number(int row) {
    return IntegerCells.toLong(vector.array(), vector.start(row));
  }

  @Override
  public long ordinal(int row) {
    byte[] cells = vector.array();
    int at = vector.start(row);
    if (cells[at] == CellText.NULL) {
      return Ordinals.MISSING;
    }
    return IntegerCells.fitsLong(cells, at)
        ? Ordinals.ofLong(withOneZero(IntegerCells.toLong(cells, at)))
        : spell(cells, at);
  }

  private long withOneZero(long number) {
    return isFloat && number == FloatRanks.NEGATIVE_ZERO ? 0 : number;
  }

  /** Puts the cell into {@link #decimal}, and returns its ordinal. */
  private long spell(byte[] cells, int at) {
    decimal.clear();
    IntegerCells.spell(cells, at, decimal);
    return Ordinals.of(decimal.array(), 0, decimal.length());
  }

  @Override
  public boolean hasWide() {
    return hasWide;
  }

  @Override
  public void addCanonicalTail(EntryFormat format, int row, Bytes tail) {
    format.addCanonicalTail(format.ofCanonical(ordinal(row)), number(row), tail);
  }
}
