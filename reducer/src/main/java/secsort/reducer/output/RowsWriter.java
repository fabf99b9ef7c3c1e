package secsort.reducer.output;

import java.io.IOException;
import java.util.List;
import secsort.base.bytes.BlockWriter;
import secsort.base.bytes.Bytes;
import secsort.columns.batch.OrderedBatch;

/** {@code --format rows}: a line for each value, after its key, with tabs between all columns. */
final class RowsWriter implements ResultWriter {
  private final BlockWriter out;
  private final int[] keys;
  private final int[] values;
  private final CellPrinter printer = new CellPrinter("\t", List.of());
  private final Bytes lineStart = new Bytes();

  RowsWriter(ResultFormat format, BlockWriter out) {
    this.out = out;
    this.keys = format.keyPlaces(0);
    this.values = format.valuePlaces();
  }

  @Override
  public void write(OrderedBatch batch, int fromGroup, int toGroup) throws IOException {
    for (int group = fromGroup; group < toGroup; group++) {
      lineStart.clear();
      printer.print(batch.keys, keys, group, lineStart);
      lineStart.add('\t');
      for (int row = batch.start(group); row < batch.end(group); row++) {
        out.add(lineStart);
        printer.print(batch.values, values, row, out.buffer());
        out.buffer().add('\n');
      }
    }
  }
}
