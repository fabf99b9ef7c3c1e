package secsort.mapper.pack;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secsort.base.bytes.Arena;
import secsort.base.report.Count;
import secsort.base.report.Report;
import secsort.columns.cells.CellVector;
import secsort.job.model.Job;
import secsort.job.model.MapSideLimit;
import secsort.mapper.encode.ColumnSource;
import secsort.mapper.encode.EncodedRows;
import secsort.mapper.encode.RowEncoder;
import secsort.mapper.input.MapperMemory;
import secsort.shuffle.format.ValueFilter;
import secsort.sorter.FirstBorders;
import secsort.sorter.RangeBuffer;
import secsort.sorter.SorterSizes;
import secsort.sorter.TopRows;

/**
 * Keeps a mapper's rows in the sorter, within the mapper's memory. Where rows can be cut, its
 * memory follows those that stay: under a small {@code --limit} it holds them in a table, and
 * otherwise it prunes them now and then.
 */
public final class RowBuffer implements RowSink, MapperMemory.Buffer {
  /** Fewer bytes are not worth pruning. */
  private static final long FIRST_PRUNING = 16 << 20;

  /**
   * It lets the rows grow to so many times those that stayed, which makes pruning cheap beside
   * adding.
   */
  private static final int SURPLUS = 4;

  /** If hardly any key has come twice among so many, a table would only cost time. */
  private static final int MANY_KEYS = 1 << 20;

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
  private final long limit;

  /** What sorting takes of the buffer's memory. */
  private final long bytesOfReader;

  private long nextPruning = FIRST_PRUNING;

  /** Null if the job can have none, or it has not paid. */
  private @Nullable TopRows table;

  public RowBuffer(
      Job job, MapperMemory memory, FirstBorders borders, Overflow overflow, Report report) {
    SorterSizes sizes = SorterSizes.of(memory.bufferBytes());
    MapSideLimit cut = MapSideLimit.of(job);
    this.memory = memory;
    this.overflow = overflow;
    this.report = report;
    this.rows = new RangeBuffer(sizes, borders);
    this.filter = ValueFilter.of(job, memory.forFilter());
    this.limit = cut.limit();
    this.bytesOfReader = sizes.bytesOfReader();
    boolean hasTable =
        limit <= TopRows.LARGEST_LIMIT
            && !cut.distinct()
            && !cut.withTies()
            && job.sort().get(0).type().isNumeric();
    this.table = hasTable ? new TopRows((int) limit) : null;
    memory.shareWith(this);
  }

  /** They are all there once it has {@link #finish finished}. */
  public RangeBuffer rows() {
    return rows;
  }

  @Override
  public void add(ColumnSource source, RowEncoder encoder) throws IOException {
    if (table != null
        && (table.keys() >= MANY_KEYS && table.rows() < table.keys() + table.keys() / 16)) {
      emptyTable();
    }
    if (table != null && source.sort()[0] instanceof ColumnSource.Numbers first) {
      encoder.encode(source, first, table);
      fit();
    } else {
      add(encoder.encode(source));
    }
  }

  @Override
  public void add(EncodedRows batch) throws IOException {
    rows.add(batch.keys(), batch.ordinals(), batch.tails());
    fit();
  }

  @Override
  public void fit() throws IOException {
    long room = room();
    if (table != null
        && table.keys() > 0
        && table.sizeWhileAdding(CellVector.ROWS) >= Math.min(room, Arena.MOST_BYTES)) {
      emptyTable();
    }
    room = room();
    fitRows(
        table == null || table.keys() == 0 ? room : room - table.sizeWhileAdding(CellVector.ROWS));
  }

  /** The heap for the table and the rows. Only rows that are there can be pruned. */
  private long room() {
    boolean sorts = overflow.sorts() || (filter != null && rows.bytesInMemory() > 0);
    return memory.leftForBuffer() - rows.overhead() - (sorts ? bytesOfReader : 0);
  }

  /** A new table follows only if this one has cut most of its rows. */
  private void emptyTable() throws IOException {
    TopRows full = table;
    if (full == null) {
      return;
    }
    table = full.rows() > 2 * limit * full.keys() ? new TopRows((int) limit) : null;
    long room = Math.max(room() - full.size(), rows.overhead());
    full.moveTo(
        run -> {
          rows.add(run);
          if (rows.bytesInMemory() >= room) {
            flush();
          }
        });
  }

  private void fitRows(long room) throws IOException {
    // Pruning takes half as much again.
    long most = filter == null ? room : room / 3 * 2;
    long held = rows.bytesInMemory();
    if (filter != null && held >= Math.min(nextPruning, most) && held < room) {
      nextPruning =
          Math.max(FIRST_PRUNING, rows.prune(filter) ? SURPLUS * rows.bytesInMemory() : 2 * held);
    }
    boolean isFull = held > 0 && rows.bytesInMemory() >= most;
    if (isFull) {
      flush();
    }
    rows.trim(room);
    if (isFull) {
      memory.bufferEmptied();
    }
  }

  private void flush() throws IOException {
    report.add(Count.BUFFERS_FLUSHED, 1);
    overflow.empty(rows);
  }

  /**
   * Call it after the last batch. An overflow that sorts then gets the rest, and otherwise it stays
   * in {@link #rows}.
   */
  public void finish() throws IOException {
    emptyTable();
    if (overflow.sorts()) {
      overflow.empty(rows);
    }
    rows.finishForGood();
  }
}
