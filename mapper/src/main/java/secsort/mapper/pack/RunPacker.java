package secsort.mapper.pack;

import java.io.IOException;
import secsort.core.bytes.Arena;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.mapper.encode.EncodedRows;
import secsort.mapper.input.MapperMemory;

/** Collects rows in a buffer of bounded size, and hands on each full one as runs. */
public final class RunPacker implements RowSink, MapperMemory.Buffer {

  /** Takes a full buffer. */
  public interface Overflow {
    void write(SortedBuffer buffer) throws IOException;
  }

  private final MapperMemory memory;
  private final Overflow overflow;
  private final Report report;
  private RowBuffer buffer = new RowBuffer();

  public RunPacker(MapperMemory memory, Overflow overflow, Report report) {
    this.memory = memory;
    this.overflow = overflow;
    this.report = report;
    memory.shareWith(this);
  }

  @Override
  public void screen(EncodedRows rows, int limit) {
    buffer.screen(rows, limit);
  }

  @Override
  public void add(EncodedRows rows) throws IOException {
    buffer.add(rows);
    fit();
  }

  @Override
  public void fit() throws IOException {
    if (!buffer.isEmpty()
        && buffer.bytesNeeded() >= Math.min(memory.leftForBuffer(), Arena.MOST_BYTES)) {
      report.add(Count.BUFFERS_FLUSHED, 1);
      overflow.write(takeRest());
      memory.bufferEmptied();
    }
  }

  /** Empties the buffer. */
  public SortedBuffer takeRest() {
    RowBuffer full = buffer;
    buffer = new RowBuffer();
    return full.sort();
  }
}
