package secsort.mapper.encode;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Bytes;
import secsort.core.job.Job;
import secsort.core.job.SortColumn;
import secsort.core.report.Count;
import secsort.core.shuffle.CellText;
import secsort.core.shuffle.EntryFormat;
import secsort.core.shuffle.Ordinals;
import secsort.core.shuffle.ShuffleLine;
import secsort.mapper.input.Piece;
import secsort.mapper.rows.Batch;
import secsort.mapper.rows.Row;

/** Turns a batch of rows into keys and entries, a column at a time, so that each loop is small. */
public final class TextColumns {
  private final Columns columns;
  private final EntryFormat format;
  private final Map<String, ColumnCells> used = new LinkedHashMap<>();
  private final EntryLimit limit = new EntryLimit();
  private final KeyCells key;
  private final SortCells[] sort;

  /** The readers of the key's typed columns and of the sort columns. */
  private final List<SortCells> typed;

  private final ColumnCells[] value;
  private final Faults faults = new Faults();
  private final EncodedRows encoded = new EncodedRows();
  private int[] kept = {};

  public TextColumns(Job job, Columns columns) {
    this.columns = columns;
    this.format = new EntryFormat(job);
    ColumnCells[] keyCells = cellsOf(columns.key());
    this.key = new KeyCells(job, columns.header(), keyCells);
    for (int i = 0; i < keyCells.length; i++) {
      limit.addKey(keyCells[i], job.key().get(i).isTyped());
    }
    this.value = cellsOf(columns.value());
    if (new ShuffleLine(job).hasValueField()) {
      for (ColumnCells cells : value) {
        limit.add(cells, false);
      }
    }
    ColumnCells[] sorted = cellsOf(columns.sort());
    this.sort = new SortCells[sorted.length];
    for (int step = 0; step < sort.length; step++) {
      sort[step] =
          new SortCells(
              job, new TypedColumn(sorted[step].source, job.sort().get(step), false), sorted[step]);
      limit.add(sorted[step], job.sort().get(step).type() == SortColumn.Type.NATURAL);
    }
    this.typed = key.orders();
    Collections.addAll(typed, sort);
  }

  /** Whether it can encode the rows of a file with those columns. */
  public boolean fits(Columns other) {
    List<CellSource> mine = columns.all();
    List<CellSource> theirs = other.all();
    boolean same = columns.header().cells().equals(other.header().cells());
    for (int i = 0; i < mine.size(); i++) {
      same &= mine.get(i).isSameAs(theirs.get(i));
    }
    return same;
  }

  private ColumnCells[] cellsOf(List<CellSource> sources) {
    ColumnCells[] cells = new ColumnCells[sources.size()];
    for (int i = 0; i < cells.length; i++) {
      CellSource source = sources.get(i);
      used.putIfAbsent(source.index() + " " + source.label(), new ColumnCells(source));
      cells[i] = used.get(source.index() + " " + source.label());
    }
    return cells;
  }

  /**
   * The keys and entries of the rows that have no fault, valid until the next call. The audit deals
   * with the others.
   */
  public EncodedRows encode(Batch batch, Piece piece, RowAudit audit) {
    read(batch, piece, audit.rowsReviewed(), audit.widths());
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
    int count = keepSound(batch.rows());
    encoded.clear(count);
    limit.check(batch, kept, count, piece);
    key.write(batch, kept, count, encoded.keys());
    if (format.isLoneNumber() && sort[0].unknown() == 0) {
      writeCanonical(batch.bytes(), count);
    } else {
      writeEntries(batch.bytes(), count);
    }
    return encoded;
  }

  /**
   * The first of the rows above a header that would pass for data. One with a lone filled cell, or
   * with no key or nothing to print, is a title.
   */
  public @Nullable Row firstThatReadsAsData(Batch batch, Piece piece) {
    read(batch, piece, 0, new WidthRule(columns));
    for (int index = 0; index < batch.rows(); index++) {
      Row row = new Row(batch, index);
      if (faults.of(index) == null
          && !key.isEmpty(index)
          && !hasNothingToPrint(index)
          && row.filledCells() > 1) {
        return row;
      }
    }
    return null;
  }

  private boolean hasNothingToPrint(int row) {
    return value.length == 1
        && value[0] == sort[0].cells
        && sort[0].ordinal(row) == Ordinals.MISSING;
  }

  private void read(Batch batch, Piece piece, long rowsBefore, WidthRule widths) {
    faults.clear(batch.rows());
    widths.check(batch, faults);
    for (ColumnCells cells : used.values()) {
      cells.select(batch);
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

  private void writeCanonical(byte[] bytes, int count) {
    long[] ordinals = encoded.ordinals();
    for (int i = 0; i < count; i++) {
      ordinals[i] = format.ofCanonical(sort[0].ordinal(kept[i]));
    }
    ColumnCells cells = sort[0].cells;
    for (int i = 0; sort[0].hasWide() && i < count; i++) {
      format.addCanonicalTail(
          ordinals[i], bytes, cells.from[kept[i]], cells.to[kept[i]], encoded.tails().bytes());
      encoded.tails().finish();
    }
  }

  private void writeEntries(byte[] bytes, int count) {
    Bytes tail = encoded.tails().bytes();
    for (int i = 0; i < count; i++) {
      int row = kept[i];
      format.start(tail);
      for (SortCells cells : sort) {
        cells.addTo(format, bytes, row);
      }
      for (int column = 0; column < value.length; column++) {
        if (column > 0) {
          tail.add(CellText.NEXT_CELL);
        }
        value[column].addTo(tail, bytes, row);
      }
      encoded.ordinals()[i] = format.finish();
      encoded.tails().finish();
    }
  }
}
