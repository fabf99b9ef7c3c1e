package secsort.mapper.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.ByteStringList;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.job.Column;
import secsort.core.job.Job;
import secsort.core.shuffle.CellText;
import secsort.mapper.rows.Batch;

/** Writes the keys of a batch's rows, in Unicode's composed form. */
final class KeyCells {
  private final ColumnCells[] columns;

  private final boolean[] typed;

  /** Null for a text, and for a typed name that the header has with its type. */
  private final @Nullable SortCells[] orders;

  KeyCells(Job job, Header header, ColumnCells[] columns) {
    this.columns = columns;
    this.typed = new boolean[columns.length];
    this.orders = new SortCells[columns.length];
    for (int i = 0; i < columns.length; i++) {
      Column column = job.key().get(i).column();
      typed[i] = job.key().get(i).isTyped();
      if (typed[i] && !(column.isNamed() && header.has(column.name()))) {
        orders[i] =
            new SortCells(job, TypedColumn.ofKey(columns[i].source, job.key().get(i)), columns[i]);
      }
    }
  }

  /** The readers of its typed columns. */
  List<SortCells> orders() {
    List<SortCells> all = new ArrayList<>();
    for (SortCells order : orders) {
      if (order != null) {
        all.add(order);
      }
    }
    return all;
  }

  boolean isEmpty(int row) {
    boolean empty = true;
    for (ColumnCells cells : columns) {
      empty &= cells.from[row] == cells.to[row];
    }
    return empty;
  }

  void write(Batch batch, int[] rows, int count, ByteStringList keys) {
    boolean ascii = batch.isAscii();
    for (int i = 0; i < count; i++) {
      addCell(batch.bytes(), 0, rows[i], ascii, keys.bytes());
      for (int column = 1; column < columns.length; column++) {
        keys.bytes().add(CellText.NEXT_CELL);
        addCell(batch.bytes(), column, rows[i], ascii, keys.bytes());
      }
      keys.finish();
    }
  }

  private void addCell(byte[] bytes, int column, int row, boolean ascii, Bytes key) {
    byte[] text = bytes;
    int from = columns[column].from[row];
    int to = columns[column].to[row];
    if (!ascii && !EightBytes.isAscii(bytes, from, to)) {
      Bytes composed =
          Bytes.of(
              Normalizer.normalize(new String(bytes, from, to - from, UTF_8), Normalizer.Form.NFC));
      text = composed.array();
      from = 0;
      to = composed.length();
    }
    if (typed[column]) {
      SortCells order = orders[column];
      if (order != null) {
        order.addOrderTo(key, row, text, from, to);
      }
      key.add(CellText.NEXT_CELL);
    }
    if (columns[column].from[row] == Batch.NULL) {
      key.add(CellText.NULL);
    } else {
      CellText.add(text, from, to, key);
    }
  }
}
