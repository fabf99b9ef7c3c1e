package secsort.columns.cells;

import java.util.ArrayList;
import java.util.List;
import secsort.base.bytes.Bytes;
import secsort.base.bytes.EightBytes;
import secsort.base.report.Printable;

/**
 * Cells as bytes that compare in order and need no escapes. UTF-8 never uses the highest bytes, so
 * each byte is raised by one. That frees the lowest for the border between two cells.
 */
public final class CellText {
  /** Between two cells. It sorts below any character. */
  public static final byte NEXT_CELL = 0;

  /** A whole cell that has no value. It sorts above any character. */
  public static final byte NULL = (byte) 0xFF;

  private CellText() {}

  public static boolean isNull(byte[] cell, int from, int to) {
    return from < to && cell[from] == NULL;
  }

  /** Appends valid UTF-8. */
  public static void add(byte[] utf8, int from, int to, Bytes out) {
    byte[] target = out.reserve(to - from);
    int shift = out.length() - from;
    for (int at = from; at < to; at += 8) {
      EightBytes.set(target, at + shift, EightBytes.get(utf8, at) + EightBytes.ONES);
    }
    out.setLength(to + shift);
  }

  /** Turns the UTF-8 from that index on into cell text, in place. */
  public static void raise(Bytes utf8, int from) {
    raise(utf8.array(), from, utf8.length());
  }

  /** The same for a range. It may overwrite the slack after that. */
  public static void raise(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += 8) {
      EightBytes.set(bytes, at, EightBytes.get(bytes, at) + EightBytes.ONES);
    }
  }

  /** Appends the UTF-8 of a range that holds no border and no null. */
  public static void addPlain(byte[] text, int from, int to, Bytes out) {
    byte[] target = out.reserve(to - from);
    int shift = out.length() - from;
    for (int at = from; at < to; at += 8) {
      EightBytes.set(target, at + shift, EightBytes.get(text, at) - EightBytes.ONES);
    }
    out.setLength(to + shift);
  }

  /** The cells' own text. */
  public static List<String> cells(byte[] text, int from, int to) {
    List<String> cells = new ArrayList<>();
    for (int start = from; start <= to; ) {
      int end = EightBytes.indexOf(text, start, to, NEXT_CELL);
      cells.add(display(text, start, end));
      start = end + 1;
    }
    return cells;
  }

  /** The start of a key, as a message shows it. */
  public static String quoted(Bytes key) {
    return Printable.quoted(
        display(key.array(), 0, Math.min(key.length(), Printable.EXCERPT_BYTES)));
  }

  /** The cells as a person would read them, with commas between them. */
  public static String display(byte[] text, int from, int to) {
    Bytes plain = new Bytes();
    for (int at = from; at < to; at++) {
      if (text[at] == NULL) {
        plain.add(Bytes.of("\\N"));
      } else {
        plain.add(text[at] == NEXT_CELL ? ',' : text[at] - 1);
      }
    }
    return plain.toString();
  }
}
