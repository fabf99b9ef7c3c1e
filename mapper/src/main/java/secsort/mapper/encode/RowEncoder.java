package secsort.mapper.encode;

import secsort.core.bytes.ByteStringList;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.job.Job;
import secsort.core.shuffle.EntryFormat;

/** Turns a batch of rows into keys and entries. */
public final class RowEncoder {
  private final EntryFormat format;
  private final ByteStringList keys = new ByteStringList(0, 0);
  private final ByteStringList tails = new ByteStringList(0, 0);
  private long[] ordinals = {};

  public RowEncoder(Job job) {
    this.format = new EntryFormat(job);
  }

  /** The result is valid until {@link #clear}. */
  public EncodedRows encode(ColumnSource source) {
    int[] rows = source.rows();
    int count = source.size();
    ordinals = count > ordinals.length ? new long[2 * count] : ordinals;
    writeKeys(source.key(), rows, count);
    if (format.isLoneNumber()
        && source.sort()[0] instanceof ColumnSource.Numbers number
        && number.isCanonical(rows, count)) {
      writeCanonical(number, rows, count);
    } else {
      writeEntries(source.sort(), source.value(), rows, count);
    }
    return new EncodedRows(keys, ordinals, tails);
  }

  /** Call it before the next batch is read, beside which a long row's copy must not stay. */
  public void clear() {
    keys.clear();
    tails.clear();
  }

  private void writeKeys(ColumnSource.Cells[] key, int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      key[0].addTo(keys.bytes(), rows[i]);
      for (int column = 1; column < key.length; column++) {
        keys.bytes().add(CellText.NEXT_CELL);
        key[column].addTo(keys.bytes(), rows[i]);
      }
      keys.finish();
    }
  }

  private void writeCanonical(ColumnSource.Numbers number, int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      ordinals[i] = format.ofCanonical(number.ordinal(rows[i]));
    }
    for (int i = 0; number.hasWide() && i < count; i++) {
      number.addCanonicalTail(format, rows[i], tails.bytes());
      tails.finish();
    }
  }

  private void writeEntries(
      ColumnSource.Order[] sort, ColumnSource.Cells[] value, int[] rows, int count) {
    Bytes tail = tails.bytes();
    for (int i = 0; i < count; i++) {
      format.start(tail);
      for (ColumnSource.Order cells : sort) {
        cells.addTo(format, rows[i]);
      }
      for (int column = 0; column < value.length; column++) {
        if (column > 0) {
          tail.add(CellText.NEXT_CELL);
        }
        value[column].addTo(tail, rows[i]);
      }
      ordinals[i] = format.finish();
      tails.finish();
    }
  }
}
