package secsort.mapper.encode;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import secsort.mapper.rows.Row;

/**
 * Where one of the job's columns is in a file.
 *
 * @param index the column of each row, from 0, or one of the constants here
 * @param constant a partition folder's value, or null for a null
 * @param label the column as a message names it
 */
record CellSource(int index, @Nullable String constant, String label) {
  static final int FOLDER = -1;
  static final int ROW_NUMBER = -2;
  static final int WHOLE_ROW = -3;

  /** The start of the row's cell, for a message. */
  String cellOf(Row row) {
    return index >= 0 ? row.excerpt(index) : requireNonNullElse(constant, "");
  }

  boolean isSameAs(CellSource other) {
    return index == other.index
        && Objects.equals(constant, other.constant)
        && (index >= 0 || label.equals(other.label));
  }
}
