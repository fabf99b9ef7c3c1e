package secsort.mapper.encode;

import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.FloatRanks;
import secsort.columns.cells.IntegerCells;
import secsort.columns.cells.Integers;
import secsort.columns.cells.Ordinals;
import secsort.columns.types.ColumnType;
import secsort.shuffle.format.EntryFormat;

/**
 * A sort column of a type that is {@link ColumnType#isStoredAsInteger stored as an integer}. It
 * sorts by that integer, with a float's -0.0 equal to 0.0.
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
    if (vector.isNull(row)) {
      format.addMissing();
    } else if (Integers.fitsLong(vector, row)) {
      format.addLong(normalizeZero(Integers.toLong(vector, row)));
    } else {
      long ordinal = formatDecimal(row);
      format.addNumber(ordinal, decimal.array(), 0, decimal.length());
    }
  }

  @Override
  public boolean isCanonical(int[] rows, int count) {
    hasWide = false;
    for (int i = 0; i < count; i++) {
      int row = rows[i];
      if (vector.isNull(row)
          || !Integers.fitsLong(vector, row)
          || normalizeZero(Integers.toLong(vector, row)) != Integers.toLong(vector, row)) {
        return false;
      }
      hasWide |= !Ordinals.isExact(ordinal(row));
    }
    return true;
  }

  @Override
  public long ordinal(int row) {
    return vector.isNull(row)
        ? Ordinals.MISSING
        : Integers.fitsLong(vector, row)
            ? Ordinals.ofLong(normalizeZero(Integers.toLong(vector, row)))
            : formatDecimal(row);
  }

  private long normalizeZero(long number) {
    return isFloat ? FloatRanks.normalizeZero(number) : number;
  }

  /** Puts the cell into {@link #decimal}, and returns its ordinal. */
  private long formatDecimal(int row) {
    decimal.clear();
    IntegerCells.format(vector.array(), vector.start(row), decimal);
    return Ordinals.of(decimal.array(), 0, decimal.length());
  }

  @Override
  public boolean hasWide() {
    return hasWide;
  }

  @Override
  public void addCanonicalTail(EntryFormat format, int row, Bytes tail) {
    format.addCanonicalTail(format.ofCanonical(ordinal(row)), Integers.toLong(vector, row), tail);
  }
}
