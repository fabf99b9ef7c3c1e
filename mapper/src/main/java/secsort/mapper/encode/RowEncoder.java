package secsort.mapper.encode;

import static secsort.core.shuffle.ShuffleLine.FIELD_END;

import java.text.Normalizer;
import secsort.core.bytes.Bytes;
import secsort.core.job.Job;
import secsort.core.job.SortColumn;
import secsort.core.shuffle.FieldText;
import secsort.core.shuffle.ShuffleLine;
import secsort.mapper.cells.DateCells;
import secsort.mapper.cells.MissingCells;
import secsort.mapper.cells.NumberCells;
import secsort.mapper.rows.Row;

/** Turns a row into the key and the entry of its {@link ShuffleLine}. Hot. */
public final class RowEncoder {
  /** What became of a row. */
  public enum Outcome {
    ENCODED,
    NO_KEY,
    NO_VALUE,
    TOO_NARROW,
    TOO_WIDE,
    WRONG_TYPE,
    NUMBER_TOO_LONG
  }

  private final Columns columns;
  private final SortColumn.Type[] types;
  private final boolean[] flagged;
  private final boolean hasValueField;
  private final boolean hasSpelling;
  private final MissingCells missing;
  private final NumberCells numbers;
  private final DateCells dates;
  private final Bytes key = new Bytes();
  private final Bytes entry = new Bytes();
  private int step;

  public RowEncoder(Job job, Columns columns) {
    ShuffleLine line = new ShuffleLine(job);
    this.columns = columns;
    this.types = new SortColumn.Type[job.sort().size()];
    this.flagged = new boolean[types.length];
    for (int i = 0; i < types.length; i++) {
      types[i] = job.sort().get(i).type();
      flagged[i] = line.hasFlag(job.sort().get(i));
    }
    this.hasValueField = line.hasValueField();
    this.hasSpelling = line.hasSpelling();
    this.missing = new MissingCells(job.input().nulls());
    this.numbers = new NumberCells(job.input().locale());
    this.dates = new DateCells(job.input());
  }

  public Bytes key() {
    return key;
  }

  public Bytes entry() {
    return entry;
  }

  /** The index of the sort column that the last row failed on. */
  public int faultyStep() {
    return step;
  }

  public Outcome encode(Row row) {
    if (row.width() < columns.neededWidth()) {
      return Outcome.TOO_NARROW;
    }
    if (row.width() > columns.allowedWidth() && row.filledWidth() > columns.allowedWidth()) {
      return Outcome.TOO_WIDE;
    }
    if (!encodeKey(row)) {
      return Outcome.NO_KEY;
    }
    entry.clear();
    for (step = 0; step < types.length; step++) {
      Outcome outcome = addSortCell(row, columns.sort()[step]);
      if (outcome != Outcome.ENCODED) {
        return outcome;
      }
    }
    addValue(row);
    return Outcome.ENCODED;
  }

  /** Whether a row above the header would pass for data. A lone filled cell is a title. */
  public boolean readsAsData(Row row) {
    int filled = 0;
    for (int column = 0; column < row.width(); column++) {
      filled += row.isEmpty(column) ? 0 : 1;
    }
    return filled > 1 && encode(row) == Outcome.ENCODED;
  }

  private boolean encodeKey(Row row) {
    key.clear();
    int[] indexes = columns.key();
    for (int i = 0; i < indexes.length; i++) {
      if (i > 0) {
        FieldText.addCode(FieldText.NEXT_COLUMN, key);
      }
      if (row.isPlain() || isAscii(row, indexes[i])) {
        addText(row, indexes[i], key);
      } else {
        Bytes composed = Bytes.of(Normalizer.normalize(row.cell(indexes[i]), Normalizer.Form.NFC));
        FieldText.add(composed.array(), 0, composed.length(), key);
      }
    }
    return key.length() > 2 * (indexes.length - 1);
  }

  private static boolean isAscii(Row row, int column) {
    for (int at = row.start(column); at < row.end(column); at++) {
      if (row.bytes()[at] < 0) {
        return false;
      }
    }
    return true;
  }

  private static void addText(Row row, int column, Bytes field) {
    if (row.isPlain()) {
      field.add(row.bytes(), row.start(column), row.end(column));
    } else {
      FieldText.add(row.bytes(), row.start(column), row.end(column), field);
    }
  }

  private Outcome addSortCell(Row row, int column) {
    byte[] bytes = row.bytes();
    int from = row.start(column);
    int to = row.end(column);
    SortColumn.Type type = types[step];
    if (type != SortColumn.Type.TEXT && !row.isPlain()) {
      // Blanks inside quotes are printed, but are no part of a number or date.
      from = Row.skipBlanks(bytes, from, to);
      to = Row.dropBlanks(bytes, from, to);
    }
    boolean absent = missing.includes(bytes, from, to);
    if (absent && columns.value().length == 1 && columns.value()[0] == column) {
      return Outcome.NO_VALUE;
    }
    if (step > 0) {
      entry.add(FIELD_END);
    }
    if (flagged[step]) {
      entry.add(absent ? ShuffleLine.MISSING : ShuffleLine.PRESENT);
      entry.add(FIELD_END);
    }
    if (absent) {
      entry.add('0');
    } else if (type == SortColumn.Type.NUMBER) {
      return numbers.add(bytes, from, to, entry);
    } else if (type == SortColumn.Type.DATE) {
      return dates.add(bytes, from, to, entry) ? Outcome.ENCODED : Outcome.WRONG_TYPE;
    } else {
      addText(row, column, entry);
    }
    return Outcome.ENCODED;
  }

  private void addValue(Row row) {
    int[] indexes = columns.value();
    if (hasValueField) {
      entry.add(FIELD_END);
      if (indexes.length == 1 && row.isEmpty(indexes[0])) {
        FieldText.addCode(FieldText.NOTHING, entry);
      }
      for (int i = 0; i < indexes.length; i++) {
        if (i > 0) {
          FieldText.addCode(FieldText.NEXT_COLUMN, entry);
        }
        addText(row, indexes[i], entry);
      }
    } else if (hasSpelling
        && !entry.matches(row.bytes(), row.start(indexes[0]), row.end(indexes[0]))) {
      entry.add(FIELD_END);
      entry.add(ShuffleLine.SPELLING);
      addText(row, indexes[0], entry);
    }
  }
}
