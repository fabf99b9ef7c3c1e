package secsort.reducer.output;

import java.util.ArrayList;
import java.util.List;
import secsort.base.bytes.Bytes;
import secsort.base.bytes.EightBytes;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.Ordinals;
import secsort.job.model.OutputOptions;

/** Prints {@link CellText} as output text, with a format's escapes. */
final class CellPrinter {
  /** A long text is copied so many bytes at a time, so that the output can be written meanwhile. */
  private static final int SLICE = 16 * 1024;

  /** What is printed for a byte of cell text, where that is not its own character. */
  private final Bytes[] replacements = new Bytes[256];

  /** The characters, of any length, that take a backslash because a join rests on them. */
  private final List<Bytes> marks = new ArrayList<>();

  /**
   * With the control characters, the backslash and null, the bytes at which plain copying must
   * stop.
   */
  private final int firstStop;

  private final int secondStop;

  private final TextCells cell = new TextCells();

  /** A printer with up to two joins to protect. */
  CellPrinter(String betweenCells, List<String> joins) {
    replacements[CellText.NEXT_CELL] = Bytes.of(betweenCells);
    replacements[CellText.NULL & 0xFF] = Bytes.of("\\N");
    for (String join : joins) {
      Bytes mark = Bytes.of(Character.toString(OutputOptions.mark(join)));
      Bytes text = new Bytes();
      CellText.add(mark.array(), 0, mark.length(), text);
      marks.add(text);
    }
    firstStop = marks.isEmpty() ? 0 : marks.get(0).array()[0] & 0xFF;
    secondStop = marks.isEmpty() ? 0 : marks.get(marks.size() - 1).array()[0] & 0xFF;
    replace('\\', "\\\\");
    replace('\t', "\\t");
    replace('\n', "\\n");
    replace('\r', "\\r");
  }

  /** For the inside of a JSON string. */
  static CellPrinter json() {
    CellPrinter printer = new CellPrinter("", List.of("\""));
    for (char c = 0; c < ' '; c++) {
      if (printer.replacements[c + 1] == null) {
        printer.replace(c, "\\u" + Integer.toHexString(0x10000 | c).substring(1));
      }
    }
    return printer;
  }

  private void replace(char c, String replacement) {
    replacements[c + 1] = Bytes.of(replacement);
  }

  /** Prints the row's cells of the vectors at those places, with the join between them. */
  void print(CellVector[] vectors, int[] places, int row, Bytes out) {
    print(vectors[places[0]], row, out);
    for (int i = 1; i < places.length; i++) {
      out.add(replacements[CellText.NEXT_CELL]);
      print(vectors[places[i]], row, out);
    }
  }

  private void print(CellVector cells, int row, Bytes out) {
    if (printsAsNumbers(cells)) {
      Ordinals.spell(cells.longs()[row], out);
    } else {
      cell.find(cells, row);
      print(cell.bytes, cell.from, cell.to, out);
    }
  }

  /** Whether the vector has only ordinals, whose spellings can be printed as they are. */
  boolean printsAsNumbers(CellVector cells) {
    return cells.isDense() && cells.isText() && passesNumbers();
  }

  /** Whether a canonical number needs no escape. */
  private boolean passesNumbers() {
    return firstStop != '-' + 1
        && firstStop != '.' + 1
        && secondStop != '-' + 1
        && secondStop != '.' + 1;
  }

  void print(byte[] text, int from, int to, Bytes out) {
    for (int at = copyPlain(text, from, to, out); at < to; at = copyPlain(text, at + 1, to, out)) {
      printStop(text, at, to, out);
    }
  }

  /** Copies up to the next stop or the slice's end, and returns that index. */
  private int copyPlain(byte[] text, int from, int end, Bytes out) {
    int to = Math.min(end, from + SLICE);
    byte[] target = out.reserve(to - from);
    int shift = out.length() - from;
    int at = from;
    while (at < to) {
      long word = EightBytes.get(text, at);
      EightBytes.set(target, at + shift, word - EightBytes.ONES);
      long stops =
          EightBytes.markBelow(word, ' ' + 1)
              | EightBytes.markBelow(~word, 1)
              | EightBytes.markEqual(word, '\\' + 1)
              | EightBytes.markEqual(word, firstStop)
              | EightBytes.markEqual(word, secondStop);
      at += EightBytes.first(stops);
      if (stops != 0) {
        break;
      }
    }
    at = Math.min(at, to);
    out.setLength(at + shift);
    return at;
  }

  private void printStop(byte[] text, int at, int to, Bytes out) {
    Bytes replacement = replacements[text[at] & 0xFF];
    if (replacement != null) {
      out.add(replacement);
      return;
    }
    for (Bytes mark : marks) {
      if (mark.matches(text, at, Math.min(to, at + mark.length()))) {
        out.add('\\');
      }
    }
    out.add(text[at] - 1);
  }
}
