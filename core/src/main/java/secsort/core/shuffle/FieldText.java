package secsort.core.shuffle;

import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;

/**
 * Text inside a field of a shuffle line. Blanks and control characters become two bytes, {@link
 * #ESCAPE} and a letter, in a way that keeps byte order. A field therefore holds no blank, {@code
 * sort} needs no {@code -t}, and all other text travels unchanged.
 */
public final class FieldText {
  /** The highest byte that is neither printable nor a blank, so it sorts below all plain text. */
  public static final byte ESCAPE = 0x1F;

  /** After {@link #ESCAPE}: the border between two columns. It sorts below any character. */
  public static final byte NEXT_COLUMN = ',';

  /** After {@link #ESCAPE}: no text. Hadoop's comparator cannot order an empty field. */
  public static final byte NOTHING = '+';

  /** Added to an escaped byte; a space becomes an underscore. */
  private static final int SHIFT = '_' - ' ';

  private FieldText() {}

  /** Appends a cell's bytes. */
  public static void add(byte[] cell, int from, int to, Bytes field) {
    int start = from;
    while (true) {
      int special = EightBytes.indexBelow(cell, start, to, ' ' + 1);
      field.add(cell, start, special);
      if (special == to) {
        return;
      }
      addCode(cell[special] + SHIFT, field);
      start = special + 1;
    }
  }

  /** Appends {@link #NEXT_COLUMN} or {@link #NOTHING}. */
  public static void addCode(int code, Bytes field) {
    field.add(ESCAPE);
    field.add(code);
  }

  /** The byte that a code after {@link #ESCAPE} stands for, or -1. */
  public static int unescape(int code) {
    return code >= SHIFT && code <= SHIFT + ' ' ? code - SHIFT : -1;
  }

  /** A field as a person would read it, with commas between its columns. */
  public static String display(byte[] field, int from, int to) {
    Bytes text = new Bytes();
    for (int at = from; at < to; at++) {
      if (field[at] != ESCAPE || at + 1 == to) {
        text.add(field[at]);
      } else if (field[++at] != NOTHING) {
        text.add(unescape(field[at]) < 0 ? field[at] : unescape(field[at]));
      }
    }
    return text.toString();
  }
}
