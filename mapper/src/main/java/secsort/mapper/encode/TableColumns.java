package secsort.mapper.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secsort.core.cells.CellVector;
import secsort.core.cells.IntegerCells;
import secsort.core.job.Job;
import secsort.core.job.KeyColumn;
import secsort.core.job.OutputOptions;
import secsort.core.job.ResultColumns;
import secsort.core.job.ShownColumn;
import secsort.core.job.TableLayout;
import secsort.core.report.BadRowFile;
import secsort.core.report.Count;
import secsort.core.report.Printable;
import secsort.core.report.Report;
import secsort.core.types.Field;
import secsort.core.types.FieldIndex;
import secsort.mapper.input.InputLimits;
import secsort.mapper.input.OpenSplit;

/**
 * The job's columns in a batch of typed rows. It accounts for each row in the report, and stops at
 * a bad one.
 */
public final class TableColumns implements ColumnSource {
  private final CellVector[] vectors;
  private final CellSource[] sources;
  private final Cells[] key;

  private final Order[] sort;
  private final Cells[] value;
  private final VectorViews views;
  private final EntryLimit limit = new EntryLimit();
  private final Faults faults = new Faults();
  private final TableLayout table;
  private final Report report;
  private final TableAudit audit;

  /** The sources that a text format prints. */
  private final Map<Integer, PrintableCheck> printed = new TreeMap<>();

  /**
   * The partition columns that have no cell for this file, since its folder's text does not fit
   * their type.
   */
  private final Map<Integer, String> misfits = new TreeMap<>();

  private final List<StringForms> strings = new ArrayList<>();
  private final int[] kept = new int[CellVector.ROWS];
  private int size;

  public TableColumns(
      Job job,
      TableLayout table,
      ResultColumns result,
      Report report,
      @Nullable BadRowFile badRows) {
    this.table = table;
    this.report = report;
    this.vectors = new CellVector[table.sources().size()];
    this.sources = new CellSource[vectors.length];
    for (int i = 0; i < vectors.length; i++) {
      Field field = table.sources().get(i).field();
      boolean isFolder = table.sources().get(i).origin() == TableLayout.Origin.FOLDER;
      vectors[i] = new CellVector(field.type());
      sources[i] =
          new CellSource(
              i,
              null,
              isFolder
                  ? "the folder " + Printable.quoted(field.name() + "=")
                  : "column " + Printable.quoted(field.name()),
              field.name(),
              field.type(),
              false);
    }
    this.audit = new TableAudit(job, table, vectors, misfits, report, badRows);
    FlagCells marks = new FlagCells();
    this.views = new VectorViews(job, marks);
    this.key = new Cells[table.key().size()];
    for (int i = 0; i < key.length; i++) {
      int source = table.key().get(i);
      KeyColumn part = job.key().get(i);
      key[i] =
          views.key(
              vectors[source],
              sources[source],
              part,
              FieldIndex.fold(sources[source].name())
                  .equals(FieldIndex.fold(part.column().name())));
      limit.addKey(use(source), part.isTyped());
    }

    this.sort = new Order[table.sort().size()];
    for (int i = 0; i < sort.length; i++) {
      int source = table.sort().get(i);
      sort[i] = views.order(vectors[source], sources[source], job.sort().get(i));
      limit.addSort(use(source), job.sort().get(i));
      if (table.inByteOrder().contains(i)) {
        strings.add(new StringForms(job, job.sort().get(i), vectors[source]));
      }
    }
    this.value = new Cells[table.value().size() + (result.hasMarks(job) ? 1 : 0)];
    Arrays.fill(value, marks);
    int copies = job.copiesOfValue();
    for (int i = 0; i < table.value().size(); i++) {
      value[i] =
          views.value(
              vectors[table.value().get(i)], i, table.value().get(i).equals(table.sort().get(0)));
      limit.addValue(use(table.value().get(i)), copies);
    }
    if (job.output().format() != OutputOptions.Format.PARQUET) {
      Stream<Integer> shown =
          ShownColumn.of(job, result.value()).stream()
              .filter(column -> column.cell() >= 0)
              .map(column -> table.value().get(column.cell()));
      Stream.concat(table.key().stream(), shown)
          .filter(source -> !vectors[source].type().isStoredAsInteger())
          .forEach(source -> printed.put(source, new PrintableCheck(vectors[source])));
    }
  }

  private EntryLimit.Use use(int source) {
    CellVector vector = vectors[source];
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
    views.read(rows, row -> rowsBefore + row + 1, split, faults);
    audit.review(rows, rowsBefore, split, faults);
    views.noteObservations(split, faults, report.observations());
    for (StringForms column : strings) {
      column.note(rows, row -> split.place(rowsBefore + row + 1), faults, report.observations());
    }
    report.add(
        Count.BATCHES_WITH_SORT_CELLS, isAnyFilled(table.sort().subList(0, 1), rows) ? 1 : 0);
    report.add(Count.BATCHES_WITH_VALUES, isAnyFilled(table.value(), rows) ? 1 : 0);
    size = faults.listSound(rows, kept);
    long longest = 0;
    for (CellVector vector : vectors) {
      longest =
          Math.max(
              longest,
              vector.isLongs()
                  ? IntegerCells.LONGEST_LONG
                  : vector.end(rows - 1) - vector.start(0));
    }
    int tooLong = limit.firstTooLong(this, longest, split.limits());
    if (tooLong >= 0) {
      throw InputLimits.longEntry(split, rowsBefore + tooLong + 1);
    }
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

  @Override
  public int size() {
    return size;
  }

  @Override
  public int[] rows() {
    return kept;
  }

  @Override
  public Cells[] key() {
    return key;
  }

  @Override
  public Order[] sort() {
    return sort;
  }

  @Override
  public Cells[] value() {
    return value;
  }
}
