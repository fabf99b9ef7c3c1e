package secsort.mapper.pack;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Job;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.ValueFilter;
import secsort.mapper.encode.EncodedRows;
import secsort.mapper.input.MapperMemory;
import secsort.sorter.FirstBorders;
import secsort.sorter.RangeBuffer;
import secsort.sorter.SorterSizes;

/**
 * Keeps a mapper's rows in the sorter, within the mapper's memory. Where a limit or {@code
 * --distinct} cuts rows, it prunes them now and then, so that its memory follows the rows that
 * stay.
 */
public final class RowBuffer implements RowSink, MapperMemory.Buffer {
  /** Fewer bytes are not worth pruning. */
  private static final long FIRST_PRUNING = 16 << 20;

  /**
   * It lets the rows grow to so many times those that stayed, which makes pruning cheap beside
   * adding.
   */
  private static final int SURPLUS = 4;

  /** Empties a full buffer. */
  public interface Overflow {
    void empty(RangeBuffer rows) throws IOException;

    /** Whether that takes a {@link secsort.sorter.RangeReader}. */
    boolean sorts();
  }

  private final MapperMemory memory;
  private final Overflow overflow;
  private final Report report;
  private final RangeBuffer rows;
  private final @Nullable ValueFilter filter;

  /** What dealing and sorting take of the buffer's memory. */
  private final long reserved;

  private long nextPruning = FIRST_PRUNING;

  public RowBuffer(
      Job job, MapperMemory memory, FirstBorders borders, Overflow overflow, Report report) {
    SorterSizes sizes = SorterSizes.of(memory.bufferBytes());
    this.memory = memory;
    this.overflow = overflow;
    this.report = report;
    this.rows = new RangeBuffer(sizes, borders);
    this.filter = ValueFilter.of(job, memory.forFilter());
    this.reserved =
        rows.overhead() + (filter != null || overflow.sorts() ? sizes.bytesOfReader() : 0);
    memory.shareWith(this);
  }

  public RangeBuffer rows() {
    return rows;
  }

  /** Hands all rows to the overflow. */
  public void empty() throws IOException {
    overflow.empty(rows);
  }

  @Override
  public void add(EncodedRows batch) throws IOException {
    rows.add(batch.keys(), batch.ordinals(), batch.tails());
    fit();
  }

  @Override
  public void fit() throws IOException {
    long room = memory.leftForBuffer() - reserved;
    // Pruning takes half as much again.
    long most = filter == null ? room : room / 3 * 2;
    long held = rows.bytesInMemory();
    if (filter != null && held >= Math.min(nextPruning, most) && held < room) {
      nextPruning =
          Math.max(FIRST_PRUNING, rows.prune(filter) ? SURPLUS * rows.bytesInMemory() : 2 * held);
    }
    boolean isFull = held > 0 && rows.bytesInMemory() >= most;
    if (isFull) {
      report.add(Count.BUFFERS_FLUSHED, 1);
      empty();
    }
    rows.trim(room);
    if (isFull) {
      memory.bufferEmptied();
    }
  }
}
