package secsort.mapper.encode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secsort.base.bytes.Bytes;
import secsort.base.report.BadRowFile;
import secsort.base.report.Count;
import secsort.base.report.Failure;
import secsort.base.report.Place;
import secsort.base.report.Printable;
import secsort.base.report.ReadLimits;
import secsort.base.report.Report;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.IntegerCells;
import secsort.columns.cells.JsonSpelling;
import secsort.columns.cells.Spelling;
import secsort.columns.types.FieldIndex;
import secsort.job.model.Job;
import secsort.job.model.KeyColumn;
import secsort.job.model.OutputOptions;
import secsort.job.model.ResultColumns;
import secsort.job.model.ShownColumn;
import secsort.job.model.TableLayout;
import secsort.job.model.ValueColumns;
import secsort.mapper.input.OpenSplit;
import secsort.mapper.rows.Row;

/**
 * The job's columns in a batch of typed rows. It accounts for each row in the report, and stops at
 * a bad one.
 */
public final class TableColumns extends JobColumns {
  private final CellVector[] vectors;
  private final CellSource[] sources;
  private final TableLayout table;
  private final Report report;
  private final BadRowPolicy badRows;

  /** The sources that a text format prints. */
  private final Map<Integer, PrintableCheck> printed = new TreeMap<>();

  /**
   * The partition columns that have no cell for this file, since its folder's text does not fit
   * their type.
   */
  private final Map<Integer, String> misfits = new TreeMap<>();

  private final List<StringForms> strings = new ArrayList<>();

  public TableColumns(
      Job job,
      TableLayout table,
      ResultColumns result,
      Report report,
      @Nullable BadRowFile badRows) {
    super(job);
    this.table = table;
    this.report = report;
    this.badRows = new BadRowPolicy(job.input().skipBadRows(), report, badRows);
    this.vectors = new CellVector[table.sources().size()];
    this.sources = new CellSource[vectors.length];
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = new CellVector(table.sources().get(i).field().type());
      sources[i] = CellSource.ofTable(i, table.sources().get(i));
    }
    bind(bound(), result);
    for (int step : table.inByteOrder()) {
      strings.add(new StringForms(job, job.sort().get(step), vectors[table.sort().get(step)]));
    }
    if (job.output().format() != OutputOptions.Format.PARQUET) {
      Stream<Integer> shown =
          ShownColumn.of(job, result.value()).stream()
              .filter(ShownColumn::printsCell)
              .map(column -> table.value().get(column.cell()));
      Stream.concat(table.key().stream(), shown)
          .filter(source -> !vectors[source].hasIntegers())
          .forEach(source -> printed.put(source, new PrintableCheck(vectors[source])));
    }
  }

  /** What the launcher has bound, as far as a mapper needs it. */
  private BoundColumns bound() {
    List<BoundColumns.Key> key = new ArrayList<>();
    for (KeyColumn part : job.key()) {
      CellSource source = sources[table.key().get(key.size())];
      key.add(
          new BoundColumns.Key(
              source,
              part,
              FieldIndex.fold(source.name()).equals(FieldIndex.fold(part.column().name()))));
    }
    List<BoundColumns.Value> value = new ArrayList<>();
    ValueColumns stored = job.valueColumns();
    for (int source : table.value()) {
      value.add(
          new BoundColumns.Value(
              sources[source], "", false, stored.derivedAt(value.size(), table.value().size())));
    }
    return new BoundColumns(
        key, table.sort().stream().map(source -> sources[source]).toList(), value);
  }

  @Override
  ColumnCells textOf(CellSource source) {
    throw new IllegalArgumentException("each column of a table has a type");
  }

  @Override
  CellVector vectorOf(CellSource source) {
    return vectors[source.index()];
  }

  @Override
  EntryLimit.Use lengthsOf(CellSource source) {
    CellVector vector = vectorOf(source);
    return row ->
        vector.isLongs()
            ? IntegerCells.LONGEST_LONG
            : EntryLimit.lengthInLine(vector.array(), vector.start(row), vector.end(row), ' ' + 1);
  }

  public CellVector vector(int source) {
    return vectors[source];
  }

  /** By source. Its caller keeps it true for the file that is being read. */
  public Map<Integer, String> misfits() {
    return misfits;
  }

  /**
   * Takes the vectors' first so many rows, which follow so many of their file, and keeps those that
   * have no fault.
   */
  public void read(int rows, long rowsBefore, OpenSplit split) {
    IntToLongFunction lines = row -> rowsBefore + row + 1;
    faults.clear(rows);
    for (int source : misfits.keySet()) {
      for (int row = 0; row < rows; row++) {
        faults.add(row, Fault.MISFIT, TypedColumn.unordered(sources[source]));
      }
    }
    printed.forEach(
        (source, check) ->
            check.run(
                rows,
                rowsBefore,
                split,
                row -> faults.add(row, Fault.NOT_TEXT, TypedColumn.unordered(sources[source]))));
    readVectors(rows, lines, split);
    report.add(Count.ROWS_READ, rows);
    for (int row = 0; row < rows && !faults.isEmpty(); row++) {
      Fault fault = faults.of(row);
      if (fault != null) {
        leaveOut(
            row, split.place(lines.applyAsLong(row)), fault, requireNonNull(faults.column(row)));
      }
    }
    for (StringForms column : strings) {
      column.note(rows, row -> split.place(rowsBefore + row + 1), faults, report.observations());
    }
    report.add(
        Count.BATCHES_WITH_SORT_CELLS, isAnyFilled(table.sort().subList(0, 1), rows) ? 1 : 0);
    report.add(Count.BATCHES_WITH_VALUES, isAnyFilled(table.value(), rows) ? 1 : 0);
    long longest = IntegerCells.LONGEST_LONG;
    for (CellVector vector : vectors) {
      longest = Math.max(longest, vector.isLongs() ? 0 : vector.end(rows - 1) - vector.start(0));
    }
    keepSound(rows, longest, lines, split, report.observations());
  }

  private boolean isAnyFilled(List<Integer> some, int rows) {
    for (int source : some) {
      for (int row = 0; row < rows; row++) {
        if (!vectors[source].isNull(row)) {
          return true;
        }
      }
    }
    return false;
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
        text.add(JsonSpelling.label(sources[source].name()));
        json.add(vector.type(), vector.array(), vector.start(row), vector.end(row), text);
      }
    }
    return "{" + text + "}";
  }
}
