package secsort.formats.parquet.read;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import secsort.core.cells.CellVector;
import secsort.core.disk.Spool;
import secsort.core.job.TableLayout;
import secsort.core.types.ColumnType;
import secsort.formats.parquet.ParquetFaults;
import secsort.formats.table.ReaderBuffer;
import secsort.formats.table.ReaderMemory;

/** Reads the job's columns from row groups of one shape. Each thread needs its own. */
public final class RowGroupReader implements Closeable {
  /**
   * So many bytes of a row group's chunks stay in memory, and the rest goes to a temporary file.
   */
  private static final int IN_MEMORY = 4 << 20;

  private final Spool chunks = new Spool(IN_MEMORY);
  private final byte[] block = new byte[Spool.BLOCK];
  private final List<ColumnReader> columns = new ArrayList<>();
  private final List<LeafReader> leaves = new ArrayList<>();

  public RowGroupReader(TableLayout table, List<TableLayout.Stored> shape, ReaderMemory memory) {
    memory.take(IN_MEMORY);
    ReaderBuffer stored = new ReaderBuffer(memory);
    for (TableLayout.Stored column : shape) {
      ColumnType wanted = table.sources().get(column.source()).field().type();
      ColumnReader reader =
          new ColumnReader(column, wanted, () -> new PageReader(chunks, stored, memory), memory);
      columns.add(reader);
      leaves.addAll(List.of(reader.leaves()));
    }
  }

  /** Starts on the {@link Split} with those chunks, whose extents the stream holds. */
  public void open(String plan, InputStream extents) throws IOException {
    chunks.clear();
    for (int count = extents.read(block); count >= 0; count = extents.read(block)) {
      chunks.write(block, 0, count);
    }
    String[] words = plan.split(",", -1);
    long start = 0;
    for (int leaf = 0; leaf < leaves.size(); leaf++) {
      ChunkPlan chunk = ChunkPlan.parse(words[leaf]);
      if (start + chunk.length() > chunks.length()) {
        throw ParquetFaults.damaged("it ends amid a column");
      }
      try {
        leaves.get(leaf).open(start, chunk);
      } catch (IOException | RuntimeException e) {
        throw ParquetFaults.damaged("a page", e);
      }
      start += chunk.length();
    }
  }

  /**
   * Appends the next cells of the shape's column with that number: at least one, and up to so many
   * rows and about so many bytes.
   */
  public void fill(int column, CellVector vector, int rows, int mostBytes) {
    try {
      columns.get(column).fill(vector, rows, mostBytes);
    } catch (IOException | RuntimeException e) {
      throw ParquetFaults.damaged("a page", e);
    }
  }

  /** Fails unless the rows that were read have used up every column. */
  public void requireEnd() {
    for (LeafReader leaf : leaves) {
      if (leaf.definition >= 0) {
        throw ParquetFaults.damaged("a column has more rows than the footer says");
      }
    }
  }

  @Override
  public void close() {
    chunks.close();
  }
}
