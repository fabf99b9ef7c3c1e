package secsort.reducer.output;

import java.io.IOException;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.cells.CellText;
import secsort.core.shuffle.Entries;
import secsort.reducer.merge.GroupSink;

/** {@code --format jsonl}: an object for each group. Several columns make an array. */
final class JsonLinesSink implements GroupSink {
  private static final Bytes BEFORE_KEY = Bytes.of("{\"key\":");
  private static final Bytes BEFORE_VALUES = Bytes.of(",\"values\":[");
  private static final Bytes LINE_END = Bytes.of("]}\n");
  private static final Bytes NULL = Bytes.of("null");

  private final BlockWriter out;
  private final Values values;
  private final CellPrinter printer = CellPrinter.json();
  private final boolean keyIsArray;
  private final boolean valueIsArray;
  private boolean atFirst;

  JsonLinesSink(ResultFormat format, BlockWriter out) {
    this.out = out;
    this.values = format.values();
    this.keyIsArray = format.key().size() > 1;
    this.valueIsArray = format.value().size() > 1;
  }

  @Override
  public void startGroup(Bytes key, Bytes shuffleKey) {
    out.buffer().add(BEFORE_KEY);
    print(key.array(), 0, key.length(), keyIsArray);
    out.buffer().add(BEFORE_VALUES);
    atFirst = true;
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    for (int i = from; i < to; i++) {
      if (!atFirst) {
        out.buffer().add(',');
      }
      atFirst = false;
      values.find(entries, i);
      print(values.bytes, values.from, values.to, valueIsArray);
    }
  }

  private void print(byte[] cells, int from, int to, boolean isArray) {
    Bytes line = out.buffer();
    for (int start = from; start <= to; ) {
      int end = EightBytes.indexOf(cells, start, to, CellText.NEXT_CELL);
      if (isArray) {
        line.add(start == from ? '[' : ',');
      }
      if (start < end && cells[start] == CellText.NULL) {
        line.add(NULL);
      } else {
        line.add('"');
        printer.print(cells, start, end, line);
        line.add('"');
      }
      start = end + 1;
    }
    if (isArray) {
      line.add(']');
    }
  }

  @Override
  public void endGroup() {
    out.buffer().add(LINE_END);
  }
}
