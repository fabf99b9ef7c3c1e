package secsort.reducer.output;

import java.io.IOException;
import java.util.List;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.Entries;
import secsort.reducer.merge.GroupSink;

/** {@code --format rows}: a line for each value, after its key, with tabs between all columns. */
final class RowsSink implements GroupSink {
  private final BlockWriter out;
  private final Values values;
  private final CellPrinter printer = new CellPrinter("\t", List.of());
  private final Bytes lineStart = new Bytes();

  RowsSink(ResultFormat format, BlockWriter out) {
    this.out = out;
    this.values = format.values();
  }

  @Override
  public void startGroup(Bytes key, Bytes shuffleKey) {
    lineStart.clear();
    printer.print(key.array(), 0, key.length(), lineStart);
    lineStart.add('\t');
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    for (int i = from; i < to; i++) {
      out.add(lineStart);
      values.print(entries, i, printer, out.buffer());
      out.buffer().add('\n');
    }
  }

  @Override
  public void endGroup() {}
}
