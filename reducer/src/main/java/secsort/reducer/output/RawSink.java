package secsort.reducer.output;

import java.io.IOException;
import java.util.List;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.shuffle.Entries;
import secsort.reducer.merge.GroupSink;

/** {@code --format raw}: each row as it stood in the input. */
final class RawSink implements GroupSink {
  private final BlockWriter out;
  private final Values values;

  RawSink(Values values, BlockWriter out) {
    this.out = out;
    this.values = values;
  }

  @Override
  public void header(List<String> cells) {
    out.buffer().add(Bytes.of(cells.get(0) + "\n"));
  }

  @Override
  public void startGroup(Bytes key, Bytes shuffleKey) {}

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    for (int i = from; i < to; i++) {
      values.find(entries, i);
      CellText.addPlain(values.bytes, values.from, values.to, out.buffer());
      out.buffer().add('\n');
    }
  }

  @Override
  public void endGroup() {}
}
