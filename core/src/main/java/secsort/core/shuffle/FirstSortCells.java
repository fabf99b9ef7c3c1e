package secsort.core.shuffle;

import java.math.BigDecimal;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.Ordinals;
import secsort.core.job.Job;

/** Reads the first sort cell of an entry. Each thread needs its own. */
public final class FirstSortCells {
  private final EntryFormat format;
  private final boolean isNumeric;
  private final int minus;
  private final Bytes decimal = new Bytes();

  public FirstSortCells(Job job) {
    this.format = new EntryFormat(job);
    this.isNumeric = job.sort().get(0).type().isNumeric();
    this.minus = job.sort().get(0).descending() ? 1 : 0;
  }

  public boolean isMissing(Entries entries, int index) {
    return isNumeric
        ? entries.ordinal(index) == Ordinals.MISSING
        : entries.page(index)[entries.start(index)] == CellText.NULL;
  }

  /**
   * The number, or a date's seconds, of a cell that is there. Infinity is as {@link Decimal} has
   * it.
   */
  public BigDecimal number(Entries entries, int index) {
    long ordinal = entries.ordinal(index);
    if (Ordinals.isExact(ordinal)) {
      return Ordinals.toDecimal(Ordinals.negateIf(minus, (ordinal & ~3L) | 1));
    }
    decimal.clear();
    format.readCell(
        0, ordinal, entries.page(index), entries.start(index), entries.end(index), decimal);
    return new BigDecimal(decimal.toString());
  }
}
