package secsort.mapper.encode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secsort.core.cells.CellVector;
import secsort.core.cells.Ordinals;
import secsort.core.job.Job;
import secsort.core.job.KeyColumn;
import secsort.core.job.Layout;
import secsort.core.job.Period;
import secsort.core.job.ResultColumns;
import secsort.core.job.SortColumn;
import secsort.core.report.Count;
import secsort.mapper.input.InputLimits;
import secsort.mapper.input.OpenSplit;
import secsort.mapper.rows.Batch;
import secsort.mapper.rows.Row;

/**
 * The job's columns in a batch of text rows. It reads a column at a time, so that each loop is
 * small.
 */
public final class TextColumns implements ColumnSource {
  private final Job job;
  private final Columns columns;
  private final Batch batch;
  private final Map<String, ColumnCells> used = new LinkedHashMap<>();
  private final Map<String, ParsedCells> parsed = new LinkedHashMap<>();
  private final EntryLimit limit = new EntryLimit();
  private final FlagCells marks = new FlagCells();
  private final Cells[] key;
  private final Order[] sort;
  private final Cells[] value;
  private final List<KeyCells> textKeys = new ArrayList<>();
  private final List<ColumnCells> valueCells = new ArrayList<>();
  private final ColumnCells firstSortCells;

  /** The readers of the key's typed columns and of the sort columns. */
  private final List<SortCells> typed = new ArrayList<>();

  private final List<ThousandsPoints> points;
  private final @Nullable Layout layout;
  private final @Nullable UntrimmedCells untrimmed;
  private final Faults faults = new Faults();
  private @Nullable VectorViews views;
  private int[] kept = {};
  private int size;

  /** Without a layout and a {@code result} it can only tell which rows are sound. */
  public TextColumns(
      Job job,
      Columns columns,
      Batch batch,
      @Nullable Layout layout,
      @Nullable ResultColumns result) {
    this.job = job;
    this.columns = columns;
    this.batch = batch;
    this.layout = layout;
    boolean fromJson = result != null && result.fromJson();
    this.key = new Cells[job.key().size()];
    for (int i = 0; i < key.length; i++) {
      key[i] = keyOf(columns.key().get(i), job.key().get(i));
      markIfBare(fromJson && columns.periodOf(job.key().get(i)) == null, columns.key().get(i), ~i);
    }
    List<Cells> cells = new ArrayList<>();
    int copies = job.copiesOfValue() - (job.hasLoneSortCell() ? 1 : 0);
    for (CellSource source : columns.value()) {
      limit.addValue(cellsOf(source), copies);
      markIfBare(fromJson, source, cells.size());
      cells.add(valueOf(source, cells.size()));
    }
    if (result != null && result.hasMarks(job)) {
      cells.add(marks);
    }
    this.value = cells.toArray(new Cells[0]);
    this.sort = new Order[job.sort().size()];
    for (int i = 0; i < sort.length; i++) {
      sort[i] = orderOf(columns.sort().get(i), job.sort().get(i));
    }
    this.firstSortCells = cellsOf(columns.sort().get(0));
    this.points = ThousandsPoints.of(job, layout, columns, this::cellsOf);
    this.untrimmed =
        layout == null
            ? null
            : UntrimmedCells.of(layout, job.input(), columns.wholeWidth(), used.values());
  }

  private Cells keyOf(CellSource source, KeyColumn part) {
    limit.addKey(cellsOf(source), part.isTyped());
    boolean isNamedSo = part.column().isNamed() && columns.header().has(part.column().name());
    if (source.type() != null) {
      return views().key(vectorOf(source), source, part, isNamedSo);
    }
    Period period = columns.periodOf(part);
    if (period != null) {
      typed.add(new SortCells(job, TypedColumn.ofKey(source, part), cellsOf(source)));
      return PeriodCells.of(period, typed.get(typed.size() - 1));
    }
    KeyCells cells = new KeyCells(job, part, isNamedSo, cellsOf(source));
    textKeys.add(cells);
    if (cells.order != null) {
      typed.add(cells.order);
    }
    return cells;
  }

  private Cells valueOf(CellSource source, int place) {
    valueCells.add(cellsOf(source));

    return source.type() == null ? cellsOf(source) : views().value(vectorOf(source), place, false);
  }

  private Order orderOf(CellSource source, SortColumn step) {
    limit.addSort(cellsOf(source), step);
    if (source.type() != null) {
      return views().order(vectorOf(source), source, step);
    }
    typed.add(new SortCells(job, TypedColumn.ofSort(source, step), cellsOf(source)));
    return typed.get(typed.size() - 1);
  }

  private void markIfBare(boolean fromJson, CellSource source, int place) {
    if (fromJson && source.index() >= 0 && source.type() == null) {
      marks.add(place, () -> true, cellsOf(source)::isJsonLiteral);
    }
  }

  private VectorViews views() {
    if (views == null) {
      views = new VectorViews(job, marks);
    }
    return views;
  }

  private ColumnCells cellsOf(CellSource source) {
    String name = source.identity() + (source.untrimmed() ? " " : "");
    used.putIfAbsent(name, new ColumnCells(source, batch));
    return requireNonNull(used.get(name));
  }

  private CellVector vectorOf(CellSource source) {
    return parsed.computeIfAbsent(
            source.identity(),
            name -> new ParsedCells(job, cellsOf(source), requireNonNull(source.type())))
        .vector;
  }

  /** Whether it can read the rows of a file with those columns and that layout. */
  public boolean fits(Columns other, Layout own) {
    List<CellSource> mine = columns.all();
    List<CellSource> theirs = other.all();
    boolean same =
        columns.header().cells().equals(other.header().cells())
            && mine.size() == theirs.size()
            && layout != null
            && layout.quotes() == own.quotes()
            && layout.delimiter().text().equals(own.delimiter().text());
    for (int i = 0; same && i < mine.size(); i++) {
      same = mine.get(i).isSameAs(theirs.get(i));
    }
    return same;
  }

  /**
   * Reads the rows that the batch has now, and keeps those that have no fault. The audit deals with
   * the others.
   */
  public void read(OpenSplit split, RowAudit audit) {
    read(split, audit.rowsReviewed(), audit.widths());
    audit.review(batch, faults);
    for (SortCells cells : typed) {
      cells.noteObservations(batch, split, faults, audit.observations());
    }
    for (ThousandsPoints column : points) {
      column.note(batch, split, faults, audit.observations());
    }
    if (views != null) {
      views.noteObservations(split, faults, audit.observations());
    }
    audit.count(Count.UNUSUAL_CELLS, sort[0] instanceof SortCells first ? first.unknown() : 0);
    audit.count(Count.BATCHES_WITH_SORT_CELLS, firstSortCells.isAnyFilled(batch.rows()) ? 1 : 0);
    boolean hasValues = false;
    for (ColumnCells cells : valueCells) {
      hasValues |= cells.isAnyFilled(batch.rows());
    }
    audit.count(Count.BATCHES_WITH_VALUES, hasValues ? 1 : 0);
    kept = batch.rows() > kept.length ? new int[2 * batch.rows()] : kept;
    size = faults.listSound(batch.rows(), kept);
    int tooLong = limit.firstTooLong(this, batch.text.length(), split.limits());
    if (tooLong >= 0) {
      throw InputLimits.longEntry(split, batch.line(tooLong));
    }
    boolean ascii = batch.isAscii();
    for (KeyCells cells : textKeys) {
      cells.ascii = ascii;
    }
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

  /**
   * The first of the rows above a header that would pass for data. One with a lone filled cell, or
   * with no key or nothing to print, is a title.
   */
  public @Nullable Row firstThatReadsAsData(OpenSplit split) {
    read(split, 0, new WidthRule(columns));
    for (int index = 0; index < batch.rows(); index++) {
      Row row = new Row(batch, index);
      if (faults.of(index) == null
          && hasKey(index)
          && !hasNothingToPrint(index)
          && row.filledCells() > 1) {
        return row;
      }
    }
    return null;
  }

  private boolean hasKey(int row) {
    return columns.key().stream()
        .map(this::cellsOf)
        .anyMatch(cells -> cells.from[row] < cells.to[row]);
  }

  private boolean hasNothingToPrint(int row) {
    return value.length == 1
        && value[0] == firstSortCells
        && sort[0] instanceof SortCells first
        && first.ordinal(row) == Ordinals.MISSING;
  }

  private void read(OpenSplit split, long rowsBefore, WidthRule widths) {
    faults.clear(batch.rows());
    widths.check(batch, faults);
    for (ColumnCells cells : used.values()) {
      cells.select();
    }
    if (untrimmed != null) {
      untrimmed.restore(batch);
    }
    for (SortCells cells : typed) {
      cells.read(batch, split, rowsBefore, faults);
    }
    if (views != null) {
      for (ParsedCells cells : parsed.values()) {
        cells.read(batch, faults);
      }
      views.read(batch.rows(), batch::line, split, faults);
    }
  }
}
