package secsort.mapper.pack;

import java.io.IOException;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.mapper.encode.EncodedRows;

/** Collects rows in a buffer of bounded size, and hands on each full one as runs. */
public final class RunPacker implements RowSink {
  /** References are ints, so an arena must stay well within 2 GiB. */
  private static final long LARGEST_BUFFER = 3L << 29;

  /** Takes a full buffer. */
  public interface Overflow {
    void write(SortedBuffer buffer) throws IOException;
  }

  private final long capacity;
  private final Overflow overflow;
  private final Report report;
  private RowBuffer buffer = new RowBuffer();

  public RunPacker(long capacity, Overflow overflow, Report report) {
    this.capacity = Math.min(capacity, LARGEST_BUFFER);
    this.overflow = overflow;
    this.report = report;
  }

  @Override
  public void add(EncodedRows rows) throws IOException {
    buffer.add(rows);
    if (buffer.bytesNeeded() >= capacity) {
      report.add(Count.BUFFERS_FLUSHED, 1);
      overflow.write(takeRest());
    }
  }

  /** Empties the buffer. */
  public SortedBuffer takeRest() {
    RowBuffer full = buffer;
    buffer = new RowBuffer();
    return full.sort();
  }
}
