package secsort.formats.table;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellVector;
import secsort.job.model.TableLayout;

/** The vectors of the columns that files of one shape store, and how far to fill them. */
public final class ColumnBatch {
  /** A batch's bytes and its cells, so that they stay in the processor's second cache. */
  public static final int BATCH_BYTES = 512 * 1024;

  private static final int BATCH_CELLS = 16 * CellVector.ROWS;

  private final List<TableLayout.Stored> shape;
  private final CellVector[] vectors;
  private final int mostRows;
  private final int mostBytes;
  private final ReaderMemory memory;
  private final int longestCell;
  private @Nullable CellVector filling;
  private int cellStart;
  private long batchBytes;
  private long bytesBeforeRow;

  /** The job has so many sources, and the function gives each one's vector. */
  public ColumnBatch(
      List<TableLayout.Stored> shape,
      int sources,
      IntFunction<CellVector> vectorOf,
      ReaderMemory memory) {
    this.shape = shape;
    this.vectors =
        shape.stream().map(column -> vectorOf.apply(column.source())).toArray(CellVector[]::new);
    this.mostRows = Math.max(8, Math.min(CellVector.ROWS, BATCH_CELLS / sources));
    this.mostBytes = Math.max(256, BATCH_BYTES / sources);
    this.memory = memory;
    this.longestCell = memory.longestCell();
  }

  public List<TableLayout.Stored> shape() {
    return shape;
  }

  /** Its type is the job's for the column, which may be wider than the file's. */
  public CellVector vector(int column) {
    return vectors[column];
  }

  public int mostRows() {
    return mostRows;
  }

  /** Of one vector. */
  int mostBytes() {
    return mostBytes;
  }

  public ReaderMemory memory() {
    return memory;
  }

  /** Says in which vector a failure's row is to be counted; in none while a split is opened. */
  void filling(@Nullable CellVector vector) {
    filling = vector;
  }

  /** The row of the batch that is being read, from 0; -1 if there is none. */
  public int currentRow() {
    return filling == null ? -1 : filling.size();
  }

  /** Appends the column's next cell, and returns its length. */
  public int add(int column, CellReader reader) throws IOException {
    CellVector vector = vectors[column];
    filling = vector;
    cellStart = vector.bytes().length();
    reader.addTo(vector.bytes());
    vector.finish();
    return vector.bytes().length() - cellStart;
  }

  /** For a format that goes row by row: starts that row of the batch, from 0. */
  public void startRow(int row) {
    batchBytes = row == 0 ? 0 : batchBytes;
    bytesBeforeRow = batchBytes;
  }

  /** Appends the column's cell to that row. */
  public void addToRow(int column, CellReader reader) throws IOException {
    batchBytes += add(column, reader);
    if (batchBytes - bytesBeforeRow > BATCH_BYTES) {
      memory.holdLongCells(batchBytes - bytesBeforeRow);
    }
  }

  /** Whether those rows have bytes enough for a batch. */
  public boolean isFull() {
    return batchBytes >= BATCH_BYTES;
  }

  /** Fails if the cell that is being {@link #add}ed would be too long with so many more bytes. */
  public void requireRoom(Bytes out, long more) {
    if (more > longestCell - (out.length() - cellStart)) {
      throw memory.longCell();
    }
  }
}
