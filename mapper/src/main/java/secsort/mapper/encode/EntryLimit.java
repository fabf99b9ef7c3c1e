package secsort.mapper.encode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import secsort.base.report.ReadLimits;
import secsort.job.model.SortColumn;

/**
 * Refuses a row whose key and entry would be too long, before they are written. A job may use one
 * cell many times.
 */
final class EntryLimit {
  /** Lets a row of the greatest length through twice, beside a short key. */
  private static final int GRACE = 64 * 1024;

  /** A column of the batch. */
  interface Use {
    int lengthInLine(int row);
  }

  private final List<Use> uses = new ArrayList<>();
  private final List<Use> usesInKey = new ArrayList<>();

  /** A natural order takes more bytes than its text. */
  void addSort(Use cells, SortColumn step) {
    uses.addAll(Collections.nCopies(step.type() == SortColumn.Type.NATURAL ? 2 : 1, cells));
  }

  void addValue(Use cells, int copies) {
    uses.addAll(Collections.nCopies(copies, cells));
  }

  /** A typed column stands in the key twice, once in a longer form. */
  void addKey(Use cells, boolean typed) {
    usesInKey.addAll(Collections.nCopies(typed ? 3 : 1, cells));
    uses.addAll(Collections.nCopies(typed ? 3 : 1, cells));
  }

  /**
   * The first of the source's rows that is too long, or -1. No column of its batch has more than so
   * many bytes.
   */
  int firstTooLong(ColumnSource source, long columnBytes, ReadLimits limits) {
    long most = (long) limits.longestEntry() + GRACE;
    if (2 * columnBytes * uses.size() <= most) {
      return -1;
    }
    for (int i = 0; i < source.size(); i++) {
      int row = source.rows()[i];
      long length = 0;
      for (int use = 0; use < uses.size() && length <= most; use++) {
        length += uses.get(use).lengthInLine(row);
      }
      // A merge holds more copies of a key than of an entry.
      long key = 0;
      for (Use cells : usesInKey) {
        key += cells.lengthInLine(row);
      }
      if (length > most || 2 * key > most) {
        return row;
      }
    }
    return -1;
  }

  /** A {@code blank}, and each byte below it, takes two bytes in a shuffle line. */
  static int lengthInLine(byte[] bytes, int from, int to, int blank) {
    int length = to - from;
    for (int at = from; at < to; at++) {
      length += (bytes[at] & 0xFF) <= blank ? 1 : 0;
    }
    return length;
  }
}
