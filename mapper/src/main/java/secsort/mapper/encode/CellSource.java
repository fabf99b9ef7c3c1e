package secsort.mapper.encode;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import secsort.base.report.Printable;
import secsort.columns.types.ColumnType;
import secsort.columns.types.FieldIndex;
import secsort.job.model.TableLayout;
import secsort.mapper.rows.Row;

/**
 * Where one of the job's columns is in a file.
 *
 * @param index the column of each row, from 0, or one of the constants here
 * @param constant a partition folder's value or the file's name, or null for a null
 * @param label the column as a message names it
 * @param name the column's in the input; empty if it has none
 * @param type that of {@code --type}, if any
 * @param untrimmed whether its cells keep their blanks, as those of {@code @all} do
 */
public record CellSource(
    int index,
    @Nullable String constant,
    String label,
    String name,
    @Nullable ColumnType type,
    boolean untrimmed) {
  static final int FOLDER = -1;
  static final int ROW_NUMBER = -2;
  static final int WHOLE_ROW = -3;
  static final int FILE_NAME = -4;

  CellSource(int index, @Nullable String constant, String label, String name) {
    this(index, constant, label, name, null, false);
  }

  /** A typed input's column with that place among its {@link TableLayout#sources}. */
  public static CellSource ofTable(int index, TableLayout.Source source) {
    String name = source.field().name();
    String label =
        source.origin() == TableLayout.Origin.FOLDER
            ? "the folder " + Printable.quoted(name + "=")
            : "column " + Printable.quoted(name);
    return new CellSource(index, null, label, name, source.field().type(), false);
  }

  CellSource as(@Nullable ColumnType declared, boolean keepsBlanks) {
    return new CellSource(index, constant, label, name, declared, keepsBlanks);
  }

  /** Whether it is the number or the file of a row of text. */
  public boolean isPlace() {
    return index == ROW_NUMBER || index == FILE_NAME;
  }

  /** What is equal for one column of text, however the job names it. */
  String identity() {
    return index == FOLDER ? FieldIndex.fold(name) + "=" : Integer.toString(index);
  }

  /** The start of the row's cell, for a message. */
  String cellOf(Row row) {
    return index >= 0 ? row.excerpt(index) : requireNonNullElse(constant, "");
  }

  boolean isSameAs(CellSource other) {
    return identity().equals(other.identity()) && Objects.equals(constant, other.constant);
  }
}
