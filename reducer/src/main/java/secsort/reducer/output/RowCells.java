package secsort.reducer.output;

import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.FloatRanks;
import secsort.core.cells.IntegerCells;
import secsort.core.job.Job;
import secsort.core.job.ResultColumns;
import secsort.core.shuffle.Entries;
import secsort.core.types.ColumnType;
import secsort.core.types.Field;
import secsort.reducer.merge.SplitCells;

/**
 * Finds the typed cells of one entry after another. It undoes what a value went through for its
 * order: a lone number's digits, and the marks.
 */
public final class RowCells {
  private final List<Field> fields;
  private final Values values;
  private final boolean isDigits;
  private final boolean hasMarks;
  private final SplitCells cells;
  private final CellFlags marks = new CellFlags();
  private final Bytes digits = new Bytes();
  private final Bytes restored = new Bytes();

  private RowCells(List<Field> fields, Values values, boolean isDigits, boolean hasMarks) {
    this.fields = fields;
    this.values = values;
    this.isDigits = isDigits;
    this.hasMarks = hasMarks;
    this.cells = new SplitCells(Math.max(1, fields.size() + (hasMarks ? 1 : 0)));
  }

  /** For entries as the mappers wrote them. */
  public static RowCells ofStored(Job job, ResultColumns columns) {
    List<Field> fields = columns.value();
    return new RowCells(
        fields,
        new Values(job),
        job.hasLoneSortCell() && fields.get(0).type().isStoredAsInteger(),
        columns.hasMarks(job));
  }

  /** For entries as they reach a sink. */
  static RowCells ofShown(ResultFormat format) {
    Job job = format.job();
    return job.reshapesRows()
        ? new RowCells(format.value(), ComposedValues.of(job), false, format.marksShownRows())
        : ofStored(job, format.columns());
  }

  /** The cells are valid until the next call. */
  public SplitCells read(Entries entries, int index) {
    values.find(entries, index);
    cells.split(values.bytes, values.from, values.to);
    if (isDigits && !cells.isNull(0)) {
      digits.clear();
      restored.clear();
      CellText.addPlain(values.bytes, values.from, values.to, digits);
      IntegerCells.addSpelled(digits.array(), 0, digits.length(), restored);
      cells.split(restored.array(), 0, restored.length());
    } else if (hasMarks) {
      readMarks();
    }
    return cells;
  }

  /** The current row's cells whose JSON was other than a string. */
  public CellFlags rawJsonCells() {
    return marks;
  }

  private void readMarks() {
    marks.clear();
    boolean hasZeros = false;
    for (int at = cells.start(fields.size());
        at < cells.end(fields.size());
        at = IntegerCells.end(cells.bytes(), at)) {
      int place = (int) IntegerCells.toLong(cells.bytes(), at);
      marks.set(place, true);
      hasZeros |= place >= 0 && fields.get(place).type().kind() == ColumnType.Kind.FLOAT;
    }
    if (hasZeros) {
      restoreZeros();
    }
  }

  private void restoreZeros() {
    restored.clear();
    for (int i = 0; i < fields.size(); i++) {
      if (marks.has(i) && fields.get(i).type().kind() == ColumnType.Kind.FLOAT) {
        marks.set(i, false);
        IntegerCells.add(FloatRanks.NEGATIVE_ZERO, restored);
      } else {
        restored.add(cells.bytes(), cells.start(i), cells.end(i));
      }
      restored.add(CellText.NEXT_CELL);
    }
    cells.split(restored.array(), 0, restored.length());
  }
}
