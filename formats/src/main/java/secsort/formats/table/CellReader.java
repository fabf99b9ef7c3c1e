package secsort.formats.table;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellText;
import secsort.columns.cells.NestedCells;
import secsort.columns.types.ColumnType;
import secsort.columns.types.FieldIndex;

/**
 * Reads a column's next value, or a nested one's next part, for a format that goes value by value.
 */
public interface CellReader {
  CellReader NULL = out -> out.add(CellText.NULL);

  void addTo(Bytes out) throws IOException;

  /** This reader of values that are not null, as one of {@link NestedCells parts}. */
  default CellReader asPart(ColumnType type) {
    if (type.isNested()) {
      return this;
    }
    boolean isBinary = !type.isStoredAsInteger();
    return out -> {
      out.add(NestedCells.PRESENT);
      int start = out.length();
      addTo(out);
      if (isBinary) {
        NestedCells.endBinary(out, start);
      }
    };
  }

  /**
   * The reader of a struct that is not null, from those of its {@code own} fields. It calls them in
   * the {@code wanted} order.
   */
  static CellReader ofStruct(List<CellReader> fields, ColumnType own, ColumnType wanted) {
    CellReader[] parts =
        Arrays.stream(FieldIndex.match(wanted.fields(), own.fields()))
            .mapToObj(place -> place < 0 ? NULL : fields.get(place))
            .toArray(CellReader[]::new);
    return out -> {
      out.add(NestedCells.PRESENT);
      for (CellReader part : parts) {
        part.addTo(out);
      }
    };
  }
}
