package secsort.formats.table;

import java.util.Map;
import java.util.TreeMap;
import secsort.base.bytes.Bytes;
import secsort.base.report.NamedFields;

/**
 * What a mapper must know of a range of a typed input, beside its bytes.
 *
 * @param shape its file's, among the {@link TableLayout#shapes}
 * @param serial its place among all of the job's ranges, which are in the input's order
 * @param cells by source, those that a table's log gives all of its rows
 * @param deletedRows and {@code plan}: those of its {@link Split}
 */
public record RangeDetail(
    int shape, int serial, Map<Integer, Bytes> cells, String deletedRows, String plan) {
  /** The reverse of {@link #toString}. */
  public static RangeDetail parse(String word) {
    NamedFields fields = NamedFields.parse(word);
    Map<Integer, Bytes> cells = new TreeMap<>();
    for (String source : fields.all("source")) {
      cells.put(Integer.valueOf(source), Bytes.ofHex(fields.all("cell").get(cells.size())));
    }
    return new RangeDetail(
        fields.smallNumber("shape"),
        fields.smallNumber("serial"),
        cells,
        fields.text("deleted"),
        fields.text("plan"));
  }

  @Override
  public String toString() {
    NamedFields fields =
        new NamedFields()
            .add("shape", shape)
            .add("serial", serial)
            .add("deleted", deletedRows)
            .add("plan", plan);
    cells.forEach((source, cell) -> fields.add("source", source).add("cell", cell.toHex()));
    return fields.toString();
  }
}
