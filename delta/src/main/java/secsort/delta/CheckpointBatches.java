package secsort.delta;

import io.delta.kernel.data.ColumnVector;
import io.delta.kernel.defaults.internal.data.DefaultColumnarBatch;
import io.delta.kernel.engine.FileReadResult;
import io.delta.kernel.types.StructType;
import io.delta.kernel.utils.CloseableIterator;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import secsort.base.report.Failure;
import secsort.base.report.Printable;
import secsort.base.report.ReadLimits;
import secsort.base.report.Status;
import secsort.columns.cells.CellVector;
import secsort.columns.types.Field;
import secsort.formats.parquet.read.ParquetFooter;
import secsort.formats.parquet.read.ParquetLibrary;
import secsort.formats.snapshot.Projection;
import secsort.formats.snapshot.TableSchema;
import secsort.formats.table.ColumnBatch;
import secsort.formats.table.FileBytes;
import secsort.formats.table.FileStream;
import secsort.formats.table.ReaderMemory;
import secsort.formats.table.Split;
import secsort.formats.table.SplitReader;
import secsort.job.model.TableLayout;

/** The rows of one of the log's Parquet files, with the columns that Kernel asks for. */
final class CheckpointBatches implements CloseableIterator<FileReadResult> {
  private final String path;
  private final StructType schema;
  private final List<CellVector> vectors;
  private final FileBytes file;
  private final Iterator<Split> splits;
  private final SplitReader reader;
  private boolean isInSplit;

  /** Those that the vectors hold. */
  private int rows;

  CheckpointBatches(KernelFiles files, String path, StructType schema) {
    this.path = path;
    this.schema = schema;
    List<Field> fields = DeltaSchema.fieldsOf(schema);
    this.vectors = fields.stream().map(field -> new CellVector(field.type())).toList();
    try {
      this.file = files.bytesOf(path);
      ParquetFooter footer = new ParquetFooter(file);
      Projection projection =
          new Projection(
              new TableSchema(fields, fields, false),
              footer,
              IntStream.range(0, fields.size())
                  .mapToObj(i -> new TableLayout.Stored(i, fields.get(i), 0, List.of(i)))
                  .toList());
      this.splits = footer.splitsOfLeaves(projection.leaves()).iterator();
      this.reader =
          new ParquetLibrary()
              .reader(
                  new ColumnBatch(
                      projection.shape(), fields.size(), vectors::get, new WholeHeap()));
    } catch (IOException | Failure e) {
      throw failure(e);
    }
  }

  private RuntimeException failure(Exception cause) {
    return cause instanceof Failure failure
        ? new Failure(
            failure.status(), Printable.escaped(KernelFiles.ownPath(path)) + ": " + failure.text())
        : new UncheckedIOException((IOException) cause);
  }

  @Override
  public boolean hasNext() {
    try {
      while (rows == 0 && (isInSplit || splits.hasNext())) {
        if (!isInSplit) {
          open(splits.next());
        }
        rows = reader.next();
        isInSplit = rows > 0;
      }
    } catch (IOException | Failure e) {
      throw failure(e);
    }
    return rows > 0;
  }

  private void open(Split split) throws IOException {
    List<InputStream> extents = new ArrayList<>();
    for (int i = 0; i < split.extents().length; i += 2) {
      extents.add(
          new FileStream(file, split.extents()[i], split.extents()[i] + split.extents()[i + 1]));
    }
    reader.open(
        split.plan(), 0, split.rows(), new SequenceInputStream(Collections.enumeration(extents)));
  }

  @Override
  public FileReadResult next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    ColumnVector[] columns = new ColumnVector[vectors.size()];
    for (int i = 0; i < columns.length; i++) {
      CellVector vector = vectors.get(i);
      // That of a column that the file lacks stays empty.
      while (vector.size() < rows) {
        vector.addNull();
      }
      columns[i] = KernelVector.of(schema.at(i).getDataType(), vector, rows);
      vector.drop(rows);
    }
    FileReadResult batch =
        new FileReadResult(new DefaultColumnarBatch(rows, schema, columns), path);
    rows = 0;
    return batch;
  }

  @Override
  public void close() {
    reader.close();
  }

  /** While the launcher plans, nothing else needs its heap. */
  private static final class WholeHeap implements ReaderMemory {
    @Override
    public void take(long bytes) {}

    @Override
    public void holdLongCells(long bytes) {}

    @Override
    public int longestCell() {
      return ReadLimits.LONGEST_ROW;
    }

    @Override
    public Failure longCell() {
      return new Failure(
          Status.BAD_DATA, "an action is over " + ReadLimits.BY_HAND.describeRowLimit() + ".");
    }
  }
}
