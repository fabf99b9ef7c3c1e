package secsort.mapper.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.cells.CellText;
import secsort.core.job.Job;
import secsort.core.job.KeyColumn;
import secsort.mapper.rows.Batch;

/** One column of the key, in Unicode's composed form. */
final class KeyCells implements ColumnSource.Cells {
  final ColumnCells cells;

  /** Null for a text, and for a typed name that the header has with its type. */
  final @Nullable SortCells order;

  private final boolean typed;

  /** Whether the whole batch is known to be ASCII. */
  boolean ascii;

  KeyCells(Job job, KeyColumn part, boolean isNamedSo, ColumnCells cells) {
    this.cells = cells;
    this.typed = job.hasHiddenCell(part);
    boolean ordered = part.isTyped() && !isNamedSo;
    this.order = ordered ? new SortCells(job, TypedColumn.ofKey(cells.source, part), cells) : null;
  }

  @Override
  public void addTo(Bytes key, int row) {
    byte[] text = cells.bytes();
    int from = cells.from[row];
    int to = cells.to[row];
    if (!ascii && !EightBytes.isAscii(text, from, to)) {
      Bytes composed =
          Bytes.of(
              Normalizer.normalize(new String(text, from, to - from, UTF_8), Normalizer.Form.NFC));
      text = composed.array();
      from = 0;
      to = composed.length();
    }
    if (typed) {
      if (order != null) {
        order.addOrderTo(key, row, text, from, to);
      }
      key.add(CellText.NEXT_CELL);
    }
    if (cells.from[row] == Batch.NULL) {
      key.add(CellText.NULL);
    } else {
      CellText.add(text, from, to, key);
    }
  }
}
