package secsort.formats.table;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.columns.types.Field;
import secsort.job.model.TableLayout;

/** What a typed file says of itself. The caller adds the file's name to its failures. */
public interface TableFooter {
  List<Field> fields();

  /** What the mappers' receipts must cover: its rows or, if it has {@link #markers}, its bytes. */
  long extent();

  /** Its splits that have rows, with those columns. */
  List<Split> splits(List<TableLayout.Stored> columns) throws IOException;

  /**
   * For each of its splits, what its statistics say of one column, or null. Empty if it has none
   * that can be trusted.
   */
  default List<@Nullable Bounds> bounds(TableLayout.Stored column) throws IOException {
    return List.of();
  }

  /**
   * How the file itself has those columns, if the {@link #fields} are its table's. It may lack
   * some.
   */
  default List<TableLayout.Stored> asStored(List<TableLayout.Stored> columns) {
    return columns;
  }

  /** The cells of the columns that it so lacks. */
  default List<PartitionValue> loggedCells(List<TableLayout.Stored> columns) {
    return List.of();
  }

  /** Null unless it has no splits, and is cut at markers instead. */
  default @Nullable SyncMarkers markers() {
    return null;
  }

  /**
   * A file whose header and blocks each end in one marker.
   *
   * @param marker in hexadecimal
   */
  record SyncMarkers(int headerLength, String marker) {}
}
