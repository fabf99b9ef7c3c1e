package secsort.mapper.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import secsort.core.bytes.ByteStringList;
import secsort.core.bytes.Bytes;
import secsort.core.job.Job;
import secsort.core.job.SortColumn;
import secsort.core.shuffle.CellText;
import secsort.core.shuffle.EntryFormat;
import secsort.core.shuffle.Ordinals;
import secsort.mapper.cells.CellReading;
import secsort.mapper.cells.DateCells;
import secsort.mapper.cells.Infinities;
import secsort.mapper.cells.NumberCells;
import secsort.mapper.cells.QuickCells;
import secsort.mapper.input.Blanks;
import secsort.mapper.rows.Batch;

/**
 * Reads one sort column of a batch. A quick loop takes the cells that it knows, and a second loop
 * gives the others to the general parser.
 */
final class SortCells {
  /** In the place of an ordinal, for a text that is there. */
  private static final long PRESENT = 1;

  private final int step;
  private final SortColumn.Type type;
  final ColumnCells cells;
  private final boolean isWholeValue;
  private final QuickCells quick;
  private final List<Bytes> nulls = new ArrayList<>();
  private final NumberCells numbers;
  private final DateCells dates;

  private long[] ordinals = {};
  private int unknown;

  /** The decimals of the cells whose ordinals are inexact, and each such row's index among them. */
  private final ByteStringList decimals = new ByteStringList(0, 0);

  private int[] decimalOfRow = {};
  private final Bytes scratch = new Bytes();

  SortCells(Job job, int step, ColumnCells cells, boolean isWholeValue) {
    this.step = step;
    this.type = job.sort().get(step).type();
    this.cells = cells;
    this.isWholeValue = isWholeValue;
    this.quick = QuickCells.of(type, job.input());
    for (String text : job.input().nulls()) {
      nulls.add(Bytes.of(text));
    }
    this.numbers = new NumberCells(job.input().locale());
    this.dates = new DateCells(job.input());
  }

  void read(Batch batch, Faults faults) {
    int rows = batch.rows();
    if (rows > ordinals.length) {
      ordinals = new long[2 * rows];
      decimalOfRow = new int[2 * rows];
    }
    byte[] bytes = batch.bytes();
    if (type.isNumeric()) {
      unknown = readQuickly(bytes, rows);
    } else {
      unknown = rows;
      Arrays.fill(ordinals, 0, rows, QuickCells.UNKNOWN);
    }
    decimals.clear();
    for (int row = 0; row < rows && (unknown > 0 || !nulls.isEmpty()); row++) {
      if (ordinals[row] == QuickCells.UNKNOWN || isNull(bytes, cells.from[row], cells.to[row])) {
        readCell(bytes, row, faults);
      }
    }
  }

  private int readQuickly(byte[] bytes, int rows) {
    int count = 0;
    for (int row = 0; row < rows; row++) {
      ordinals[row] = quick.read(bytes, cells.from[row], cells.to[row]);
      count += ordinals[row] == QuickCells.UNKNOWN ? 1 : 0;
    }
    return count;
  }

  private void readCell(byte[] bytes, int row, Faults faults) {
    int from = cells.from[row];
    int to = cells.to[row];
    if (type.isNumeric()) {
      // Blanks inside quotes are printed, but are no part of a number or date.
      from = Blanks.skip(bytes, from, to);
      to = Blanks.drop(bytes, from, to);
    }
    if (from == to
        || (to - from == 2 && bytes[from] == '\\' && bytes[from + 1] == 'N')
        || isNull(bytes, from, to)) {
      ordinals[row] = Ordinals.MISSING;
      if (isWholeValue) {
        faults.add(row, Fault.NO_VALUE, step);
      }
    } else if (type.isNumeric()) {
      parse(bytes, from, to, row, faults);
    } else {
      ordinals[row] = PRESENT;
    }
  }

  private void parse(byte[] bytes, int from, int to, int row, Faults faults) {
    scratch.clear();
    CellReading reading =
        Infinities.add(bytes, from, to, scratch)
            ? CellReading.READ
            : type == SortColumn.Type.NUMBER
                ? numbers.add(bytes, from, to, scratch)
                : dates.add(bytes, from, to, scratch) ? CellReading.READ : CellReading.WRONG_TYPE;
    if (reading != CellReading.READ) {
      faults.add(
          row, reading == CellReading.TOO_LONG ? Fault.NUMBER_TOO_LONG : Fault.WRONG_TYPE, step);
      return;
    }
    ordinals[row] = Ordinals.of(scratch.array(), 0, scratch.length());
    if (!Ordinals.isExact(ordinals[row])) {
      decimalOfRow[row] = decimals.size();
      decimals.bytes().add(scratch);
      decimals.finish();
    }
  }

  private boolean isNull(byte[] bytes, int from, int to) {
    for (int i = 0; i < nulls.size(); i++) {
      if (nulls.get(i).matches(bytes, from, to)) {
        return true;
      }
    }
    return false;
  }

  /** How many of the batch's cells the quick loop did not know. */
  int unknown() {
    return unknown;
  }

  long ordinal(int row) {
    return ordinals[row];
  }

  /** Adds a row's cell to the entry that is being written. */
  void addTo(EntryFormat format, byte[] bytes, int row) {
    long ordinal = ordinals[row];
    if (ordinal == Ordinals.MISSING) {
      format.addMissing();
    } else if (!type.isNumeric()) {
      scratch.clear();
      CellText.add(bytes, cells.from[row], cells.to[row], scratch);
      format.addText(scratch);
    } else if (Ordinals.isExact(ordinal)) {
      format.addNumber(ordinal, bytes, 0, 0);
    } else {
      format.addNumber(
          ordinal,
          decimals.array(),
          decimals.start(decimalOfRow[row]),
          decimals.end(decimalOfRow[row]));
    }
  }
}
