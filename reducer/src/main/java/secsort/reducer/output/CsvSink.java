package secsort.reducer.output;

import java.io.IOException;
import java.util.List;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.cells.CellText;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.Entries;
import secsort.reducer.merge.GroupSink;
import secsort.reducer.merge.SplitCells;

/**
 * {@code --format csv}: a record of RFC 4180 for each value, after its key. Cells are quoted where
 * they must be. One that a spreadsheet would run gets an apostrophe.
 */
final class CsvSink implements GroupSink {

  private final BlockWriter out;
  private final Values values;
  private final Report report;
  private final Bytes lineStart = new Bytes();
  private final Bytes cell = new Bytes();
  private final boolean keepsFormulas;
  private final boolean quotesEmptyText;
  private final SplitCells keyCells;
  private final int firstShownKey;
  private final boolean showsKey;
  private int formulasInKey;

  /** If the input has nulls, an empty text is written in quotes to differ from them. */
  CsvSink(ResultFormat format, BlockWriter out, Report report) {
    this.quotesEmptyText = format.columns().hasNulls();
    this.keyCells = new SplitCells(format.key().size());
    this.firstShownKey = format.columns().firstShownKey(format.job());
    this.showsKey = firstShownKey < format.key().size();
    this.out = out;
    this.values = format.values();
    this.report = report;
    this.keepsFormulas = format.job().output().keepFormulas();
  }

  @Override
  public void header(List<String> cells) {
    for (int i = 0; i < cells.size(); i++) {
      report.add(Count.FORMULAS, printCell(Bytes.of(cells.get(i)), out.buffer()));
      out.buffer().add(i + 1 < cells.size() ? ',' : '\n');
    }
  }

  @Override
  public void startGroup(Bytes key, Bytes shuffleKey) {
    lineStart.clear();
    if (showsKey) {
      int from =
          firstShownKey == 0
              ? 0
              : keyCells.split(key.array(), 0, key.length()).start(firstShownKey);
      formulasInKey = print(key.array(), from, key.length(), ',', lineStart);
    }
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    for (int i = from; i < to; i++) {
      out.add(lineStart);
      values.find(entries, i);
      // Readers pass over a blank line.
      if (!showsKey && isLoneBlank(values.bytes, values.from, values.to)) {
        out.buffer().repeat('"', 2);
        out.buffer().add('\n');
        continue;
      }
      report.add(
          Count.FORMULAS,
          (long) formulasInKey + print(values.bytes, values.from, values.to, '\n', out.buffer()));
    }
  }

  private static boolean isLoneBlank(byte[] cells, int from, int to) {
    return from == to || (to - from == 1 && cells[from] == CellText.NULL);
  }

  /** Prints cells and what follows the last, and returns how many got an apostrophe. */
  private int print(byte[] cells, int from, int to, char last, Bytes line) {
    int formulas = 0;
    for (int start = from; start <= to; ) {
      int end = EightBytes.indexOf(cells, start, to, CellText.NEXT_CELL);
      if (start == end) {
        line.repeat('"', quotesEmptyText ? 2 : 0);
      } else if (cells[start] != CellText.NULL) {
        cell.clear();
        CellText.addPlain(cells, start, end, cell);
        formulas += printCell(cell, line);
      }
      line.add(end < to ? ',' : last);
      start = end + 1;
    }
    return formulas;
  }

  /** Returns 1 if the cell got an apostrophe, else 0. */
  private int printCell(Bytes text, Bytes line) {
    boolean defused = !keepsFormulas && Formulas.isFormula(text);
    printQuoted(text, defused, line);
    return defused ? 1 : 0;
  }

  /** Blanks at the edges are quoted too, since many readers trim them. */
  private static void printQuoted(Bytes text, boolean defused, Bytes line) {
    byte[] bytes = text.array();
    int last = text.length() - 1;
    boolean quoted = false;
    for (int at = 0; at <= last; at++) {
      byte b = bytes[at];
      quoted |=
          b == ','
              || b == '"'
              || b == '\n'
              || b == '\r'
              || (((at == 0 && !defused) || at == last) && (b == ' ' || b == '\t'));
    }
    if (quoted) {
      line.add('"');
    }
    if (defused) {
      line.add('\'');
    }
    if (!quoted) {
      line.add(text);
      return;
    }
    for (int at = 0; at <= last; at++) {
      line.add(bytes[at]);
      if (bytes[at] == '"') {
        line.add('"');
      }
    }
    line.add('"');
  }

  @Override
  public void endGroup() {}
}
