package secsort.mapper.encode;

import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.Ordinals;
import secsort.core.job.Job;
import secsort.core.shuffle.EntryFormat;

/** Turns a batch of rows into keys and entries. */
public final class RowEncoder {
  private final EntryFormat format;
  private final EncodedRows encoded = new EncodedRows();

  public RowEncoder(Job job) {
    this.format = new EntryFormat(job);
  }

  /** Starts a batch. The result is valid until the next call. */
  public EncodedRows start(ColumnSource source) {
    encoded.start(source);
    return encoded;
  }

  /**
   * Gives each row the ordinal of its first sort cell, which never contradicts its entry's order.
   */
  public void addOrdinals(ColumnSource.Numbers first) {
    long[] ordinals = encoded.ordinals();
    int[] rows = encoded.selected();
    for (int i = 0; i < encoded.size(); i++) {
      long ordinal = first.ordinal(rows[i]);
      ordinals[i] = ordinal == Ordinals.MISSING ? ordinal : format.ofCanonical(ordinal);
    }
  }

  /** Ends the batch with the entries of the rows that it still has. */
  public void addEntries(ColumnSource source) {
    int[] rows = encoded.selected();
    if (format.isLoneNumber()
        && source.sort()[0] instanceof ColumnSource.Numbers number
        && number.isCanonical(rows, encoded.size())) {
      writeCanonical(number, rows, encoded.size());
    } else {
      writeEntries(source.sort(), source.value(), rows, encoded.size());
    }
  }

  private void writeCanonical(ColumnSource.Numbers number, int[] rows, int count) {
    long[] ordinals = encoded.ordinals();
    for (int i = 0; i < count; i++) {
      ordinals[i] = format.ofCanonical(number.ordinal(rows[i]));
    }
    for (int i = 0; number.hasWide() && i < count; i++) {
      number.addCanonicalTail(format, rows[i], encoded.tails().bytes());
      encoded.tails().finish();
    }
  }

  private void writeEntries(
      ColumnSource.Order[] sort, ColumnSource.Cells[] value, int[] rows, int count) {
    Bytes tail = encoded.tails().bytes();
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
      encoded.ordinals()[i] = format.finish();
      encoded.tails().finish();
    }
  }
}
