package secsort.mapper.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import secsort.core.bytes.ByteStringList;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.shuffle.CellText;
import secsort.mapper.rows.Batch;

/** Writes the keys of a batch's rows, in Unicode's composed form. */
final class KeyCells {
  private final ColumnCells[] columns;

  KeyCells(ColumnCells[] columns) {
    this.columns = columns;
  }

  void markEmpty(int rows, Faults faults) {
    ColumnCells first = columns[0];
    for (int row = 0; row < rows; row++) {
      if (first.from[row] == first.to[row] && isEmpty(row)) {
        faults.add(row, Fault.NO_KEY, 0);
      }
    }
  }

  private boolean isEmpty(int row) {
    boolean empty = true;
    for (ColumnCells cells : columns) {
      empty &= cells.from[row] == cells.to[row];
    }
    return empty;
  }

  void write(Batch batch, int[] rows, int count, ByteStringList keys) {
    boolean ascii = batch.isAscii();
    for (int i = 0; i < count; i++) {
      addCell(batch.bytes(), columns[0], rows[i], ascii, keys.bytes());
      for (int column = 1; column < columns.length; column++) {
        keys.bytes().add(CellText.NEXT_CELL);
        addCell(batch.bytes(), columns[column], rows[i], ascii, keys.bytes());
      }
      keys.finish();
    }
  }

  private static void addCell(byte[] bytes, ColumnCells cells, int row, boolean ascii, Bytes key) {
    int from = cells.from[row];
    int to = cells.to[row];
    if (ascii || EightBytes.isAscii(bytes, from, to)) {
      CellText.add(bytes, from, to, key);
    } else {
      Bytes composed =
          Bytes.of(
              Normalizer.normalize(new String(bytes, from, to - from, UTF_8), Normalizer.Form.NFC));
      CellText.add(composed.array(), 0, composed.length(), key);
    }
  }
}
