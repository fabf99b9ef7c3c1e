package secsort.reducer.output;

import secsort.base.bytes.BlockWriter;
import secsort.base.bytes.Bytes;
import secsort.columns.batch.OrderedBatch;
import secsort.columns.cells.CellVector;

/** {@code --format jsonl}: an object for each group. Several columns make an array. */
final class JsonLinesWriter implements ResultWriter {
  private static final Bytes BEFORE_KEY = Bytes.of("{\"key\":");
  private static final Bytes BEFORE_VALUES = Bytes.of(",\"values\":[");
  private static final Bytes LINE_END = Bytes.of("]}\n");
  private static final Bytes NULL = Bytes.of("null");

  private final BlockWriter out;
  private final int[] keys;
  private final int[] values;
  private final TextCells text = new TextCells();
  private final CellPrinter printer = CellPrinter.json();
  private boolean isInLine;

  JsonLinesWriter(ResultFormat format, BlockWriter out) {
    this.out = out;
    this.keys = format.keyPlaces(0);
    this.values = format.valuePlaces();
  }

  @Override
  public void write(OrderedBatch batch, int fromGroup, int toGroup) {
    for (int group = fromGroup; group < toGroup; group++) {
      if (batch.isNew(group)) {
        flush();
        out.buffer().add(BEFORE_KEY);
        print(batch.keys, keys, group);
        out.buffer().add(BEFORE_VALUES);
      }
      for (int row = batch.start(group); row < batch.end(group); row++) {
        if (isInLine) {
          out.buffer().add(',');
        }
        isInLine = true;
        print(batch.values, values, row);
      }
    }
  }

  private void print(CellVector[] vectors, int[] places, int row) {
    Bytes line = out.buffer();
    for (int i = 0; i < places.length; i++) {
      if (places.length > 1) {
        line.add(i == 0 ? '[' : ',');
      }
      text.find(vectors[places[i]], row);
      if (text.isNull()) {
        line.add(NULL);
      } else {
        line.add('"');
        printer.print(text.bytes, text.from, text.to, line);
        line.add('"');
      }
    }
    if (places.length > 1) {
      line.add(']');
    }
  }

  @Override
  public void flush() {
    if (isInLine) {
      out.buffer().add(LINE_END);
    }
    isInLine = false;
  }
}
