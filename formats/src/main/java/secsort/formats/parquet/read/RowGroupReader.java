package secsort.formats.parquet.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.job.TableLayout;
import secsort.core.types.ColumnType;
import secsort.formats.table.ColumnBatch;
import secsort.formats.table.ColumnarReader;
import secsort.formats.table.ReaderBuffer;
import secsort.formats.table.ReaderMemory;
import secsort.formats.table.TableFaults;

/** Reads the job's columns from row groups of one shape. */
final class RowGroupReader extends ColumnarReader {
  private final List<ColumnReader> columns = new ArrayList<>();

  /** By column; null for one that has pages. */
  private final List<@Nullable IndexReader> ranges = new ArrayList<>();

  /** Those that the current row group has pages for. */
  private final List<LeafReader> leaves = new ArrayList<>();

  RowGroupReader(ColumnBatch vectors) {
    super(vectors, TableFaults.PARQUET, "a page");
    ReaderMemory memory = vectors.memory();
    ReaderBuffer stored = new ReaderBuffer(memory);
    ReaderBuffer dictionaryPage = new ReaderBuffer(memory);
    for (TableLayout.Stored column : vectors.shape()) {
      ColumnType wanted = vectors.vector(columns.size()).type();
      ColumnReader reader =
          new ColumnReader(
              column,
              wanted,
              (leaf, type) ->
                  new LeafReader(
                      leaf, type, new PageReader(bytes, stored, memory), dictionaryPage, memory),
              memory);
      columns.add(reader);
    }
  }

  @Override
  protected void start(String plan) throws IOException {
    String[] words = plan.split(",", -1);
    long start = 0;
    int word = 0;
    ranges.clear();
    leaves.clear();
    for (ColumnReader column : columns) {
      IndexReader range = IndexReader.parse(words[word]);
      ranges.add(range);
      if (range != null) {
        word++;
        continue;
      }
      for (LeafReader leaf : column.leaves()) {
        ChunkPlan chunk = ChunkPlan.parse(words[word++]);
        TableFaults.PARQUET.require(
            start + chunk.length() <= bytes.length(), "it ends amid a column");
        leaf.open(start, chunk);
        leaves.add(leaf);
        start += chunk.length();
      }
    }
  }

  @Override
  protected void fill(int column, int rows, int mostBytes) throws IOException {
    IndexReader range = ranges.get(column);
    if (range != null) {
      range.fill(vectors.vector(column), rows);
    } else {
      columns.get(column).fill(vectors.vector(column), rows, mostBytes);
    }
  }

  @Override
  protected boolean isUsedUp() {
    return leaves.stream().allMatch(leaf -> leaf.definition < 0);
  }
}
