package secsort.mapper.pack;

import java.io.IOException;
import secsort.base.bytes.BlockWriter;
import secsort.base.bytes.ByteStringList;
import secsort.mapper.encode.EncodedRows;
import secsort.shuffle.format.Run;
import secsort.shuffle.format.RunLines;

/** One shuffle line for each row, in the input's order. */
public final class PlainLines implements RowSink {
  private final RunLines lines;
  private final BlockWriter out;
  private final Run run = new Run();

  public PlainLines(RunLines lines, BlockWriter out) {
    this.lines = lines;
    this.out = out;
  }

  @Override
  public void add(EncodedRows rows) throws IOException {
    ByteStringList keys = rows.keys();
    ByteStringList tails = rows.tails();
    boolean hasTails = rows.hasTails();
    run.to = 1;
    for (int i = 0; i < rows.size(); i++) {
      run.key.set(keys.array(), keys.start(i), keys.end(i));
      run.entries.clear();
      run.entries.add(
          rows.ordinals()[i],
          tails.array(),
          hasTails ? tails.start(i) : 0,
          hasTails ? tails.end(i) : 0);
      lines.write(run, out.buffer());
    }
  }
}
