package secsort.mapper.encode;

import java.util.List;
import java.util.Locale;
import secsort.mapper.rows.Row;

/**
 * The rows that people put above and below a table. They are data all the same, since nothing
 * proves otherwise.
 */
final class Captions {
  private static final List<String> TOTALS = List.of("total", "totals", "grand total", "sum");

  private Captions() {}

  /** Whether a file's first row has just one filled cell, and none to sort by. */
  static boolean isTitleOrUnits(Row row, CellSource firstSortColumn) {
    int column = firstSortColumn.index();
    return column >= 0 && row.isEmpty(column) && row.filledCells() == 1;
  }

  static boolean isTotal(Row row) {
    return row.width() > 0
        && row.end(0) - row.start(0) < 16
        && TOTALS.contains(row.cell(0).replace(":", "").toLowerCase(Locale.ROOT));
  }
}
