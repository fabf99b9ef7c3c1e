package secsort.mapper.cells;

import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellText;
import secsort.columns.cells.Decimal;

/**
 * Text whose runs of digits compare as whole numbers: each loses its leading zeros, and gains its
 * length.
 */
public final class NaturalText {
  private NaturalText() {}

  /**
   * Appends it as {@link CellText}. The length is in digits too, so a run still meets other
   * characters as a digit does.
   */
  public static void add(byte[] bytes, int from, int to, Bytes out) {
    for (int at = from; at < to; ) {
      int end = Decimal.digitsEnd(bytes, at, to);
      if (end == at) {
        out.add(bytes[at++] + 1);
        continue;
      }
      while (at < end && bytes[at] == '0') {
        at++;
      }
      out.repeat((char) ('9' + 1), (end - at) / 9);
      out.add('0' + 1 + (end - at) % 9);
      CellText.add(bytes, at, end, out);
      at = end;
    }
  }
}
