package secsort.mapper.encode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Job;
import secsort.core.job.SortColumn;
import secsort.core.report.Count;
import secsort.core.shuffle.EntryShape;
import secsort.core.shuffle.Ordinals;
import secsort.mapper.input.Piece;
import secsort.mapper.rows.Batch;
import secsort.mapper.rows.Row;

/**
 * The job's columns in a batch of text rows. It reads a column at a time, so that each loop is
 * small.
 */
public final class TextColumns implements ColumnSource {
  private final Columns columns;
  private final Batch batch;
  private final Map<String, ColumnCells> used = new LinkedHashMap<>();
  private final EntryLimit limit = new EntryLimit();
  private final KeyCells[] key;
  private final SortCells[] sort;
  private final ColumnCells[] value;

  /** The readers of the key's typed columns and of the sort columns. */
  private final List<SortCells> typed = new ArrayList<>();

  private final Faults faults = new Faults();
  private int[] kept = {};
  private int size;

  public TextColumns(Job job, Columns columns, Batch batch) {
    this.columns = columns;
    this.batch = batch;
    this.key = new KeyCells[job.key().size()];
    for (int i = 0; i < key.length; i++) {
      key[i] = new KeyCells(job, job.key().get(i), columns.header(), cellsOf(columns.key().get(i)));
      limit.addKey(key[i].cells, job.key().get(i).isTyped());
      SortCells order = key[i].order;
      if (order != null) {
        typed.add(order);
      }
    }
    this.value = new ColumnCells[columns.value().size()];
    boolean hasValueField = !new EntryShape(job).isLone();
    for (int i = 0; i < value.length; i++) {
      value[i] = cellsOf(columns.value().get(i));
      if (hasValueField) {
        limit.add(value[i], false);
      }
    }
    this.sort = new SortCells[job.sort().size()];
    for (int i = 0; i < sort.length; i++) {
      TypedColumn column = new TypedColumn(columns.sort().get(i), job.sort().get(i), false);
      sort[i] = new SortCells(job, column, cellsOf(column.source()));
      limit.add(sort[i].cells, column.order().type() == SortColumn.Type.NATURAL);
      typed.add(sort[i]);
    }
  }

  /** Whether it can read the rows of a file with those columns. */
  public boolean fits(Columns other) {
    List<CellSource> mine = columns.all();
    List<CellSource> theirs = other.all();
    boolean same = columns.header().cells().equals(other.header().cells());
    for (int i = 0; i < mine.size(); i++) {
      same &= mine.get(i).isSameAs(theirs.get(i));
    }
    return same;
  }

  private ColumnCells cellsOf(CellSource source) {
    String name = source.index() + " " + source.label();
    used.putIfAbsent(name, new ColumnCells(source, batch));
    return requireNonNull(used.get(name));
  }

  /**
   * Reads the rows that the batch has now, and keeps those that have no fault. The audit deals with
   * the others.
   */
  public void read(Piece piece, RowAudit audit) {
    read(piece, audit.rowsReviewed(), audit.widths());
    audit.review(batch, faults);
    for (SortCells cells : typed) {
      cells.noteSightings(batch, piece, faults, audit.sightings());
    }
    audit.count(Count.UNUSUAL_CELLS, sort[0].unknown());
    audit.count(Count.BATCHES_WITH_SORT_CELLS, sort[0].cells.isAnyFilled(batch.rows()) ? 1 : 0);
    boolean hasValues = false;
    for (ColumnCells cells : value) {
      hasValues |= cells.isAnyFilled(batch.rows());
    }
    audit.count(Count.BATCHES_WITH_VALUES, hasValues ? 1 : 0);
    size = keepSound(batch.rows());
    limit.check(batch, kept, size, piece);
    boolean ascii = batch.isAscii();
    for (KeyCells cells : key) {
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
  public @Nullable Row firstThatReadsAsData(Piece piece) {
    read(piece, 0, new WidthRule(columns));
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
    return Stream.of(key).anyMatch(column -> column.cells.from[row] < column.cells.to[row]);
  }

  private boolean hasNothingToPrint(int row) {
    return value.length == 1
        && value[0] == sort[0].cells
        && sort[0].ordinal(row) == Ordinals.MISSING;
  }

  private void read(Piece piece, long rowsBefore, WidthRule widths) {
    faults.clear(batch.rows());
    widths.check(batch, faults);
    for (ColumnCells cells : used.values()) {
      cells.select();
    }
    for (SortCells cells : typed) {
      cells.read(batch, piece, rowsBefore, faults);
    }
  }

  private int keepSound(int rows) {
    if (rows > kept.length) {
      kept = new int[2 * rows];
    }
    int count = 0;
    for (int row = 0; row < rows; row++) {
      if (faults.isEmpty() || faults.of(row) == null) {
        kept[count++] = row;
      }
    }
    return count;
  }
}
