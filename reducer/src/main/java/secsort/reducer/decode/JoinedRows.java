package secsort.reducer.decode;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import secsort.base.bytes.Bytes;
import secsort.base.bytes.EightBytes;
import secsort.base.report.Count;
import secsort.base.report.Failure;
import secsort.base.report.Report;
import secsort.base.report.Status;
import secsort.columns.batch.OrderedBatch;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.IntegerCells;
import secsort.columns.cells.Ordinals;
import secsort.columns.types.ColumnType;
import secsort.job.model.Job;
import secsort.job.model.Join;
import secsort.job.model.ResultColumns;
import secsort.job.model.ShownColumn;
import secsort.reducer.output.TextCells;
import secsort.shuffle.format.Entries;
import secsort.shuffle.format.EntryFormat;
import secsort.shuffle.format.JoinTags;

/**
 * Joins each row of the main input to the latest row of the second, which the sort has put before
 * it. It holds one such row, and a copy of each that the open batch uses.
 */
final class JoinedRows {
  private final Join join;
  private final EntryFormat format;
  private final Report report;
  private final boolean hasNumericTime;

  /** Where the second input's cells go among a batch's values. */
  private final int[] places;

  /**
   * The cells of a row without a match. Like any row of the second input, it ends in a cell of
   * marks.
   */
  private final Bytes nulls = new Bytes();

  private final Bytes held = new Bytes();
  private boolean holdsRow;
  private boolean keyIsNull;

  /** Under {@code --lookup}, the cells of a row that differs from the held one. */
  private @Nullable Bytes rival;

  /**
   * The batch's copies, which start with {@link #nulls}; where the held row's is, or -1; and each
   * row's bounds.
   */
  private final Bytes copies = new Bytes();

  private int copyOfHeld = -1;
  private final int[] starts = new int[CellVector.ROWS];
  private final int[] ends = new int[CellVector.ROWS];
  private final CellSplitter splitter = new CellSplitter();
  private final CellVector marks = new CellVector(ColumnType.BINARY);

  JoinedRows(Job job, ResultColumns columns, Report report) {
    this.join = requireNonNull(job.windows().join());
    this.format = new EntryFormat(job);
    this.report = report;
    this.hasNumericTime = job.sort().get(0).type().isNumeric();
    this.places = ShownColumn.joinedPlaces(job, columns.value());
    for (int i = 0; i < places.length; i++) {
      nulls.add(CellText.NULL);
      nulls.add(CellText.NEXT_CELL);
    }
    copies.add(nulls);
  }

  void startGroup(Bytes key) {
    keyIsNull =
        EightBytes.indexOf(key.array(), 0, key.length(), CellText.NULL & 0xFF) < key.length();
    holdsRow = false;
    rival = null;
  }

  private int valueStart(Entries entries, int index) {
    return format.valueStart(
        entries.ordinal(index), entries.page(index), entries.start(index), entries.end(index));
  }

  /** The index of the first entry in the range that is of the second input, or {@code to}. */
  int endOfMainRows(Entries entries, int from, int to) {
    int end = from;
    while (end < to && entries.page(end)[valueStart(entries, end)] == JoinTags.MAIN) {
      end++;
    }
    return end;
  }

  /** Takes an entry of the second input. */
  void hold(Entries entries, int index) {
    report.add(Count.OTHER_ROWS_SORTED, 1);
    byte[] page = entries.page(index);
    int to = entries.end(index);
    int from = EightBytes.indexOf(page, valueStart(entries, index), to, CellText.NEXT_CELL) + 1;
    if (keyIsNull) {
      return;
    }
    if (join.isAsOf() || !holdsRow) {
      held.set(page, from, to);
      holdsRow = true;
      copyOfHeld = -1;
    } else if (rival == null && !held.matches(page, from, to)) {
      rival = new Bytes();
      rival.add(page, from, to);
    }
  }

  /** Whether the group's rows cannot be joined, since {@code --lookup} has two answers for them. */
  boolean isAmbiguous() {
    return rival != null;
  }

  /** The failure of such a group, whose key a message shows so. The batch is left in any state. */
  Failure ambiguity(String key, OrderedBatch batch) {
    return new Failure(
        Status.BAD_DATA,
        "the input of --lookup has the key "
            + key
            + " in rows that differ: "
            + show(held, batch)
            + " and "
            + show(requireNonNull(rival), batch)
            + ". Add a column to --key and --on, or reduce that input to one row for each key, as a"
            + " job with --limit 1 does.");
  }

  private String show(Bytes cells, OrderedBatch batch) {
    splitter.start(cells.array(), 1);
    splitter.set(0, 0, cells.length());
    CellVector[] vectors = new CellVector[places.length];
    for (int i = 0; i < places.length; i++) {
      vectors[i] = batch.values[places[i]];
      splitter.nextColumn(vectors[i], false);
    }
    return TextCells.quoted(vectors, vectors.length, 0);
  }

  /** The bytes that the batch holds for its rows' matches. */
  int bytes() {
    return copies.length();
  }

  /**
   * Joins those entries of the main input, which become the batch's rows from {@code firstRow} on.
   */
  void match(Entries entries, int from, int to, int firstRow) {
    if (holdsRow && copyOfHeld < 0) {
      copyOfHeld = copies.length();
      copies.add(held);
    }
    int unmatched = 0;
    for (int i = from, row = firstRow; i < to; i++, row++) {
      boolean matches = holdsRow && !(join.isAsOf() && lacksTime(entries, i));
      starts[row] = matches ? copyOfHeld : 0;
      ends[row] = matches ? copyOfHeld + held.length() : nulls.length();
      unmatched += matches ? 0 : 1;
    }
    report.add(Count.ROWS_UNMATCHED, unmatched);
  }

  private boolean lacksTime(Entries entries, int index) {
    return hasNumericTime
        ? entries.ordinal(index) == Ordinals.MISSING
        : entries.page(index)[entries.start(index)] == CellText.NULL;
  }

  /**
   * Puts the second input's cells in the place of the batch's nulls. They stay valid until {@link
   * #clear}.
   */
  void decode(OrderedBatch batch) {
    splitter.start(copies.array(), batch.rows());
    for (int row = 0; row < batch.rows(); row++) {
      splitter.set(row, starts[row], ends[row]);
    }
    for (int place : places) {
      splitter.nextColumn(batch.values[place], false);
    }
    splitter.nextColumn(marks, true);
    for (int row = 0; row < batch.rows(); row++) {
      for (int at = marks.start(row);
          at < marks.end(row);
          at = IntegerCells.end(marks.array(), at)) {
        ValueDecoder.applyMark(
            batch.values[places[(int) IntegerCells.toLong(marks.array(), at)]], row);
      }
    }
    marks.clear();
  }

  /** Starts the next batch. */
  void clear() {
    copies.set(nulls.array(), 0, nulls.length());
    copyOfHeld = -1;
  }
}
