package secsort.formats.table;

import java.io.IOException;
import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.cells.NestedCells;
import secsort.core.shuffle.CellText;
import secsort.core.types.ColumnType;

/**
 * Reads a column's next value, or a nested one's next part, for a format that goes value by value.
 */
public interface CellReader {
  CellReader NULL = out -> out.add(CellText.NULL);

  void addTo(Bytes out) throws IOException;

  /**
   * This reader of values that are not null and not nested, as one of {@link NestedCells parts}.
   */
  default CellReader asPart(ColumnType type) {
    boolean isBinary = !type.isCounted();
    return out -> {
      out.add(NestedCells.PRESENT);
      int start = out.length();
      addTo(out);
      if (isBinary) {
        NestedCells.endBinary(out, start);
      }
    };
  }

  /** The reader of a struct that is not null. */
  static CellReader ofStruct(List<CellReader> fields) {
    CellReader[] parts = fields.toArray(CellReader[]::new);
    return out -> {
      out.add(NestedCells.PRESENT);
      for (CellReader part : parts) {
        part.addTo(out);
      }
    };
  }
}
