package secsort.mapper.encode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import secsort.mapper.input.InputLimits;
import secsort.mapper.input.Piece;
import secsort.mapper.rows.Batch;

/**
 * Refuses a row whose key and entry would be too long, before they are written. A job may use one
 * cell many times.
 */
final class EntryLimit {
  /** Lets a row of the greatest length through twice, beside a short key. */
  private static final int GRACE = 64 * 1024;

  private final List<ColumnCells> uses = new ArrayList<>();

  private final List<ColumnCells> usesInKey = new ArrayList<>();

  /** Counts a sort or value column, twice if its order takes more bytes than its text. */
  void add(ColumnCells cells, boolean twice) {
    uses.addAll(Collections.nCopies(twice ? 2 : 1, cells));
  }

  /** A typed column stands in the key twice, once in a longer form. */
  void addKey(ColumnCells cells, boolean typed) {
    usesInKey.addAll(Collections.nCopies(typed ? 3 : 1, cells));
    uses.addAll(Collections.nCopies(typed ? 3 : 1, cells));
  }

  void check(Batch batch, int[] rows, int count, Piece piece) {
    long most = (long) piece.limits().longestEntry() + GRACE;
    if (2L * batch.text.length() * uses.size() <= most) {
      return;
    }
    for (int i = 0; i < count; i++) {
      long length = 0;
      for (int use = 0; use < uses.size() && length <= most; use++) {
        length +=
            lengthInLine(batch.bytes(), uses.get(use).from[rows[i]], uses.get(use).to[rows[i]]);
      }
      // A merge holds more copies of a key than of an entry.
      long key = 0;
      for (ColumnCells cells : usesInKey) {
        key += lengthInLine(batch.bytes(), cells.from[rows[i]], cells.to[rows[i]]);
      }
      if (length > most || 2 * key > most) {
        throw InputLimits.longEntry(piece, batch.line(rows[i]));
      }
    }
  }

  /** A blank or a control character takes two bytes in a shuffle line. */
  private static int lengthInLine(byte[] bytes, int from, int to) {
    int length = to - from;
    for (int at = from; at < to; at++) {
      length += (bytes[at] & 0xFF) <= ' ' ? 1 : 0;
    }
    return length;
  }
}
