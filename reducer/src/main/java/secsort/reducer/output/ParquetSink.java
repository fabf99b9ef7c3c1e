package secsort.reducer.output;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.job.FolderColumns;
import secsort.core.shuffle.Entries;
import secsort.core.types.Field;
import secsort.formats.parquet.write.RowGroupWriter;
import secsort.reducer.merge.GroupSink;
import secsort.reducer.merge.SplitCells;

/**
 * {@code --format parquet}: row groups, with a row for each value or, under {@code --collect}, for
 * each group.
 */
final class ParquetSink implements GroupSink {
  private final RowGroupWriter writer;
  private final RowCells row;
  private final SplitCells key;
  private final int firstShownKey;
  private final int keysShown;
  private final int values;
  private final boolean collects;

  /** By column of the result: its place in the file, or -1 if a folder's name holds it. */
  private final int[] places;

  private boolean atFirst;

  private ParquetSink(ResultFormat format, BlockWriter out) {

    this.writer = new RowGroupWriter(schemaOf(format), format.compression(), out.buffer());
    this.row = RowCells.ofShown(format);
    this.key = new SplitCells(format.key().size());
    this.firstShownKey = format.columns().firstShownKey(format.job());
    this.keysShown = format.key().size() - firstShownKey;
    this.values = format.value().size();
    this.collects = format.job().output().collect();
    Set<Integer> inFolders = FolderColumns.of(format.job(), format.columns()).inResult();
    this.places = new int[keysShown + values];
    int next = 0;
    for (int column = 0; column < places.length; column++) {
      places[column] = inFolders.contains(column) ? -1 : next++;
    }
  }

  /** Its type keeps the JVM from loading this class for another format. */
  static GroupSink of(ResultFormat format, BlockWriter out) {
    return new ParquetSink(format, out);
  }

  static List<Field> schemaOf(ResultFormat format) {
    List<Field> fields = format.columns().fields(format.job());
    for (int i = format.key().size(); format.job().output().collect() && i < fields.size(); i++) {
      fields.set(i, fields.get(i).collected());
    }
    Set<Integer> inFolders = FolderColumns.of(format.job(), format.columns()).inResult();
    return IntStream.range(0, fields.size())
        .filter(column -> !inFolders.contains(column))
        .mapToObj(fields::get)
        .toList();
  }

  @Override
  public boolean takesTypedCells() {
    return true;
  }

  @Override
  public void startGroup(Bytes cells, Bytes shuffleKey) throws IOException {
    key.split(cells.array(), 0, cells.length());
    atFirst = true;
    if (collects) {
      addKey();
    }
  }

  private void addKey() throws IOException {
    for (int i = 0; i < keysShown; i++) {
      addCell(i, key, firstShownKey + i);
    }
  }

  private void addCell(int column, SplitCells cells, int cell) throws IOException {
    if (places[column] >= 0) {
      writer.add(places[column], cells.bytes(), cells.start(cell), cells.end(cell));
    }
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    for (int i = from; i < to; i++) {
      SplitCells cells = row.read(entries, i);
      if (collects) {
        for (int column = 0; column < values; column++) {
          writer.addElement(
              places[keysShown + column],
              atFirst,
              cells.bytes(),
              cells.start(column),
              cells.end(column));
        }
        atFirst = false;
      } else {
        addKey();
        for (int column = 0; column < values; column++) {
          addCell(keysShown + column, cells, column);
        }
        writer.endRow();
      }
    }
  }

  @Override
  public void endGroup() throws IOException {
    if (collects) {
      writer.endRow();
    }
  }

  @Override
  public void flush() throws IOException {
    writer.flush();
  }
}
