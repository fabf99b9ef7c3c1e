package secsort.mapper.pack;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.cells.CellVector;
import secsort.core.job.Binding;
import secsort.core.job.Job;
import secsort.core.job.TableLayout;
import secsort.core.report.BadRowFile;
import secsort.core.report.Count;
import secsort.core.report.Failure;
import secsort.core.report.Report;
import secsort.core.report.Status;
import secsort.formats.parquet.read.RowGroupReader;
import secsort.formats.table.ReaderMemory;
import secsort.mapper.encode.TableColumns;
import secsort.mapper.input.InputLimits;
import secsort.mapper.input.Piece;

/**
 * Takes row groups of a typed input through the mapper's stages: pages, vectors, and their keys and
 * entries.
 */
final class TableMapper {
  /**
   * A batch's cells together, and their bytes, so that they stay in the processor's second cache.
   */
  private static final int BATCH_CELLS = 8 * CellVector.ROWS;

  private static final int BATCH_BYTES = 512 * 1024;

  /** A column's vector, its reader, and what finds it in each row. */
  private static final int BYTES_PER_COLUMN = 4096;

  private final Job job;
  private final TableLayout table;

  private final Report report;
  private final @Nullable BadRowFile badRows;
  private final TableColumns columns;
  private final RowFeed feed;
  private final int batchRows;
  private final int vectorBytes;
  private final Account account = new Account();
  private @Nullable RowGroupReader reader;
  private int shapeOfReader = -1;

  TableMapper(Job job, Binding binding, RowSink sink, Report report, @Nullable BadRowFile badRows) {
    this.job = job;
    this.table = requireNonNull(binding.table());

    this.report = report;
    this.badRows = badRows;
    this.columns = new TableColumns(job, table, binding.result(), report, badRows);
    this.feed = new RowFeed(job, sink);
    this.batchRows = Math.max(8, Math.min(CellVector.ROWS, BATCH_CELLS / table.sources().size()));
    this.vectorBytes = Math.max(256, BATCH_BYTES / table.sources().size());
  }

  /**
   * Reads the piece, which ends before that row. The {@code detail} is its file's shape, a slash,
   * and its chunks.
   */
  void map(Piece piece, long endRow, String detail) throws IOException {
    long badBefore = report.get(Count.BAD_ROWS);
    long readBefore = report.get(Count.ROWS_READ);
    int slash = detail.indexOf('/');
    int shape = Integer.parseInt(detail.substring(0, slash));
    account.piece = piece;
    account.filling = null;
    try {
      RowGroupReader group = readerFor(shape);
      group.open(detail.substring(slash + 1), piece.checkedBytes());
      map(group, table.shapes().get(shape), piece, endRow);
      group.requireEnd();
    } catch (Failure e) {
      throw e.status() == Status.BAD_DATA ? e.at(piece.place(0)) : e;
    }
    report
        .receipts()
        .add(
            new Report.Receipt(
                piece.rank(),
                piece.offset(),
                piece.offset() + report.get(Count.ROWS_READ) - readBefore,
                0,
                0,
                false,
                report.get(Count.BAD_ROWS) - badBefore,
                badRows == null ? "" : badRows.name()));
  }

  private RowGroupReader readerFor(int shape) {
    if (reader == null || shape != shapeOfReader) {
      close();
      account.taken = 0;
      account.take((long) BYTES_PER_COLUMN * table.sources().size());
      reader = new RowGroupReader(table, table.shapes().get(shape), account);
      shapeOfReader = shape;
    }
    return reader;
  }

  private void map(RowGroupReader group, List<TableLayout.Stored> shape, Piece piece, long endRow)
      throws IOException {
    OuterCells outer = new OuterCells(job, table, shape, columns, piece);
    for (long done = piece.offset(); done < endRow; ) {
      int wanted = (int) Math.min(batchRows, endRow - done);
      int rows = wanted;
      long longCells = 0;
      for (int column = 0; column < shape.size(); column++) {
        CellVector vector = columns.vector(shape.get(column).source());
        if (vector.size() == 0) {
          account.filling = vector;
          account.rowsBefore = done;
          group.fill(column, vector, wanted, vectorBytes);
        }
        rows = Math.min(rows, vector.size());
        longCells += Math.max(0, vector.bytes().length() - vectorBytes);
        if (longCells > BATCH_BYTES) {
          makeRoom(longCells, piece);
        }
      }
      outer.fill(rows, done);
      columns.read(rows, done, piece);
      feed.add(columns, piece.memory());
      for (int source = 0; source < table.sources().size(); source++) {
        columns.vector(source).drop(rows);
      }

      done += rows;
    }
  }

  /** The long cells that the vectors hold may be of one row, or each of another. */
  private void makeRoom(long longCells, Piece piece) throws IOException {
    if (longCells > piece.limits().longestEntry()) {
      throw InputLimits.longEntry(piece, account.row());
    }
    piece.memory().reserveForRow(longCells);
  }

  void close() {
    if (reader != null) {
      reader.close();
    }
    reader = null;
  }

  @SuppressWarnings("NullAway.Init") // Each piece sets itself before anything is read.
  private static final class Account implements ReaderMemory {
    Piece piece;
    long taken;

    /** The vector that is being filled, and the rows of its file before its first. */
    @Nullable CellVector filling;

    long rowsBefore;

    long row() {
      return filling == null ? 0 : rowsBefore + filling.size();
    }

    @Override
    public void take(long bytes) {
      taken += bytes;
      if (taken > piece.memory().mostForReader()) {
        throw InputLimits.largePages(piece);
      }
      try {
        piece.memory().reserveForReader(taken);
      } catch (IOException e) {
        throw Failure.cannot("write the mapper's output", e);
      }
    }

    @Override
    public int longestCell() {
      return piece.longestRow();
    }

    @Override
    public Failure longCell() {
      return InputLimits.longCell(piece, filling == null ? 0 : row() + 1);
    }
  }
}
