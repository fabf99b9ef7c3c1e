package secsort.reducer.output;

import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.job.OutputOptions;
import secsort.core.report.Failure;
import secsort.core.report.Status;
import secsort.core.shuffle.FieldText;

/**
 * Prints a field of a shuffle line as output text: one escaping undone and another applied. Hot.
 */
final class FieldPrinter {
  private final Bytes betweenColumns;

  /** What is printed for an ASCII character, where that is not the character itself. */
  private final Bytes[] replacements = new Bytes[128];

  /** The characters, of any length, that take a backslash because a join rests on them. */
  private final Bytes[] marks;

  /** With the control characters and the backslash, the bytes at which plain copying must stop. */
  private final int firstStop;

  private final int secondStop;

  private FieldPrinter(String betweenColumns, List<String> joins) {
    this.betweenColumns = Bytes.of(betweenColumns);
    this.marks = new Bytes[joins.size()];
    for (int i = 0; i < marks.length; i++) {
      marks[i] = Bytes.of(Character.toString(OutputOptions.mark(joins.get(i))));
    }
    this.firstStop = marks.length == 0 ? 0 : marks[0].array()[0] & 0xFF;
    this.secondStop = marks.length == 0 ? 0 : marks[marks.length - 1].array()[0] & 0xFF;
    replacements['\\'] = Bytes.of("\\\\");
    replacements['\t'] = Bytes.of("\\t");
    replacements['\n'] = Bytes.of("\\n");
    replacements['\r'] = Bytes.of("\\r");
    for (Bytes mark : marks) {
      if (mark.length() == 1 && mark.array()[0] != '\t') {
        replacements[mark.array()[0]] = Bytes.of("\\" + mark);
      }
    }
  }

  /** For {@code list} and {@code rows}, with up to two joins to protect. */
  static FieldPrinter text(String betweenColumns, List<String> joins) {
    return new FieldPrinter(betweenColumns, joins);
  }

  /** For the inside of JSON strings. */
  static FieldPrinter json() {
    FieldPrinter printer = new FieldPrinter("\",\"", List.of("\""));
    for (int c = 0; c < ' '; c++) {
      if (printer.replacements[c] == null) {
        printer.replacements[c] = Bytes.of("\\u" + Integer.toHexString(0x10000 | c).substring(1));
      }
    }
    return printer;
  }

  void print(byte[] field, int from, int to, Bytes out) {
    int at = from;
    while (true) {
      int stop = nextStop(field, at, to);
      out.add(field, at, stop);
      if (stop == to) {
        return;
      }
      at = printSpecial(field, stop, to, out);
    }
  }

  private int nextStop(byte[] field, int from, int to) {
    for (int at = from; at < to; at += 8) {
      long word = EightBytes.get(field, at);
      long stops =
          EightBytes.markBelow(word, ' ')
              | EightBytes.markEqual(word, '\\')
              | EightBytes.markEqual(word, firstStop)
              | EightBytes.markEqual(word, secondStop);
      if (stops != 0) {
        return Math.min(at + EightBytes.first(stops), to);
      }
    }
    return to;
  }

  /** Prints what starts at a stop, and returns the index after it. */
  private int printSpecial(byte[] field, int at, int to, Bytes out) {
    if (field[at] != FieldText.ESCAPE) {
      for (Bytes mark : marks) {
        if (mark.length() > 1 && mark.matches(field, at, Math.min(to, at + mark.length()))) {
          out.add('\\');
        }
      }
      printByte(field[at], out);
      return at + 1;
    }
    int code = at + 1 < to ? field[at + 1] : 0;
    if (code == FieldText.NEXT_COLUMN) {
      out.add(betweenColumns);
    } else if (FieldText.unescape(code) >= 0) {
      printByte(FieldText.unescape(code), out);
    } else if (code != FieldText.NOTHING) {
      throw new Failure(
          Status.BAD_DATA,
          "the reducer's input has a stray byte 0x1F. Pass the rows through bin/mapper.");
    }
    return at + 2;
  }

  private void printByte(int b, Bytes out) {
    if (b >= 0 && replacements[b] != null) {
      out.add(replacements[b]);
    } else {
      out.add(b);
    }
  }
}
