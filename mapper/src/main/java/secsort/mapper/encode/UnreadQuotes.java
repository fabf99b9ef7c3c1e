package secsort.mapper.encode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Job;
import secsort.core.job.Layout;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.mapper.input.Piece;
import secsort.mapper.rows.Row;

/**
 * Among tabs and blanks some programs quote cells and others do not. Unless the user has said
 * which, this stops at a row where it matters.
 */
final class UnreadQuotes {
  private final List<CellSource> used;
  private final boolean blanks;

  private UnreadQuotes(List<CellSource> used, boolean blanks) {
    this.used = used;
    this.blanks = blanks;
  }

  /** Null where it is settled what quotes mean. */
  static @Nullable UnreadQuotes of(Job job, Layout layout, Columns columns) {
    boolean open =
        layout.isDelimited()
            && !layout.quotes()
            && !layout.delimiter().isHive()
            && job.input().quote() == null;
    return open ? new UnreadQuotes(columns.all(), layout.delimiter().isBlanks()) : null;
  }

  void check(Row row, Piece piece) {
    int column = firstInDoubt(row);
    if (column >= 0) {
      throw Failure.badData(
          piece.place(row.line()),
          "column "
              + (column + 1)
              + " of "
              + Printable.quoted(row.raw())
              + " starts with a quote. Give --quote if quotes enclose cells, or --no-quote if they"
              + " are plain text.");
    }
  }

  private int firstInDoubt(Row row) {
    for (CellSource source : used) {
      int column = source.index();
      if (column < 0 || column >= row.width()) {
        continue;
      }
      int last = lastQuotedColumn(row, column);
      if (last == column || (last > column && (blanks || last < row.width()))) {
        return column;
      }
      // A quoted tab would shift the column. Logs have quoted blanks, and are read by words all the
      // same.
      for (int before = 0; !blanks && before < column; before++) {
        last = lastQuotedColumn(row, before);
        if (last > before && last < row.width()) {
          return before;
        }
      }
    }
    return -1;
  }

  /**
   * The column in which a quoted cell that opens in this one ends, or the row's width if it stays
   * open; -1 if CSV would have no such cell there.
   */
  private static int lastQuotedColumn(Row row, int first) {
    byte[] bytes = row.bytes();
    if (row.isEmpty(first) || bytes[row.start(first)] != '"') {
      return -1;
    }
    for (int column = first; column < row.width(); column++) {
      int end = row.end(column);
      for (int at = row.start(column) + (column == first ? 1 : 0); at < end; at++) {
        if (bytes[at] == '"' && (++at == end || bytes[at] != '"')) {
          return at == end ? column : column == first ? -1 : row.width();
        }
      }
    }
    return row.width();
  }
}
