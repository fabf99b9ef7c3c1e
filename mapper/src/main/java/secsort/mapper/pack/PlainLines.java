package secsort.mapper.pack;

import java.io.OutputStream;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.ShuffleLine;

/** One shuffle line for each row, in the input's order. */
public final class PlainLines implements LineSink {
  private final BlockWriter out;

  public PlainLines(OutputStream out) {
    this.out = new BlockWriter(out, Segments.WRITE_OUTPUT);
  }

  @Override
  public void add(Bytes key, Bytes entry) {
    Bytes line = out.buffer();
    line.add(key);
    line.add(ShuffleLine.FIELD_END);
    line.add(entry);
    line.add('\n');
    out.flushIfFull();
  }

  @Override
  public void finish() {
    out.flush();
  }
}
