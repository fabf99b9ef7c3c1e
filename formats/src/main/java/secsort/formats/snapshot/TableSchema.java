package secsort.formats.snapshot;

import java.util.List;
import secsort.columns.types.ColumnType;
import secsort.columns.types.Field;
import secsort.formats.parquet.read.ParquetFooter;

/**
 * A table's columns.
 *
 * @param storedFields the same, by the names that its files have for them and for the fields of
 *     structs
 * @param byId whether those names are Parquet's field ids
 */
public record TableSchema(List<Field> fields, List<Field> storedFields, boolean byId) {
  public static final ColumnType VARIANT = ParquetFooter.variant();
}
