package secsort.mapper.encode;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellVector;
import secsort.core.cells.JsonSpelling;
import secsort.core.cells.Spelling;
import secsort.core.job.Job;
import secsort.core.job.TableLayout;
import secsort.core.report.BadRowFile;
import secsort.core.report.Count;
import secsort.core.report.Failure;
import secsort.core.report.Place;
import secsort.core.report.Printable;
import secsort.core.report.ReadLimits;
import secsort.core.report.Report;
import secsort.mapper.input.OpenSplit;
import secsort.mapper.rows.Row;

/** As {@link RowAudit}, for typed rows. */
final class TableAudit {
  private final Job job;
  private final TableLayout table;
  private final CellVector[] vectors;
  private final Map<Integer, String> misfits;
  private final Report report;
  private final BadRowPolicy badRows;

  TableAudit(
      Job job,
      TableLayout table,
      CellVector[] vectors,
      Map<Integer, String> misfits,
      Report report,
      @Nullable BadRowFile badRows) {
    this.job = job;
    this.table = table;
    this.vectors = vectors;
    this.misfits = misfits;
    this.report = report;
    this.badRows = new BadRowPolicy(job.input().skipBadRows(), report, badRows);
  }

  void review(int rows, long rowsBefore, OpenSplit split, Faults faults) {
    report.add(Count.ROWS_READ, rows);
    for (int row = 0; row < rows && !faults.isEmpty(); row++) {
      Fault fault = faults.of(row);
      if (fault != null) {
        leaveOut(row, split.place(rowsBefore + row + 1), fault, requireNonNull(faults.column(row)));
      }
    }
  }

  private void leaveOut(int row, Place place, Fault fault, TypedColumn column) {
    String cell = cellOf(column.source().index(), row);
    if (fault == Fault.NUMBER_TOO_LONG) {
      throw Failure.badData(place, CellMessages.tooLong(column, cell));
    }
    badRows.apply(
        place,
        () -> new CellMessages(job).explain(column, fault, cell, "", false),
        () ->
            new BadRowFile.BadRow(
                place.line(), CellMessages.reason(column, fault, cell), asObject(row)));
  }

  private String cellOf(int source, int row) {
    CellVector vector = vectors[source].toBytes();
    Bytes text = new Bytes();
    if (!vector.isNull(row)) {
      new Spelling().add(vector.type(), vector.array(), vector.start(row), vector.end(row), text);
    }
    return misfits.getOrDefault(
        source, Printable.excerpt(text.array(), 0, Math.min(text.length(), Row.CELL_EXCERPT)));
  }

  /** The columns that were read, as JSON. */
  private String asObject(int row) {
    Bytes text = new Bytes();
    JsonSpelling json = new JsonSpelling(ReadLimits.LONGEST_ROW);
    for (int source = 0; source < vectors.length; source++) {
      if (table.sources().get(source).origin() == TableLayout.Origin.COLUMN) {
        CellVector vector = vectors[source].toBytes();
        text.repeat(',', Math.min(text.length(), 1));
        text.add(JsonSpelling.label(table.sources().get(source).field().name()));
        json.add(vector.type(), vector.array(), vector.start(row), vector.end(row), text);
      }
    }
    return "{" + text + "}";
  }
}
