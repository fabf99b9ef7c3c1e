package secsort.formats.parquet.write;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.RowGroup;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.NestedCells;
import secsort.core.job.PartFilters;
import secsort.core.types.ColumnType;
import secsort.core.types.Field;
import secsort.formats.parquet.FieldLevels;
import secsort.formats.parquet.Thrift;

/**
 * Encodes rows of cells as row groups, for a {@link ParquetAssembler}. Each thread needs its own.
 *
 * <pre>
 * row group = metadataLength:long dataLength:long metadata data      with offsets from the start of the data
 * </pre>
 */
public final class RowGroupWriter {
  private static final int MOST_ROWS = 1 << 20;
  private static final long MOST_BYTES = 128 << 20;

  /** For the pages and dictionaries that are being filled. */
  private static final long SHARED_MEMORY = 8 << 20;

  private static final long LEAST_LEAF_MEMORY = 8 * 1024;

  private final Bytes out;
  private final PageStore pages;
  private final FieldLevels[] columns;
  private final LeafWriter[][] leaves;
  private final NestedCells parts = new NestedCells();
  private int rows;

  /** It appends to {@code out} in slices, which may so empty itself meanwhile. */
  public RowGroupWriter(List<Field> fields, PartFilters.Compression compression, Bytes out) {
    List<List<String>> paths = new SchemaWriter(fields).leafPaths();
    this.out = out;
    this.pages =
        new PageStore(
            paths.size(),
            compression == PartFilters.Compression.NONE
                ? CompressionCodec.UNCOMPRESSED
                : CompressionCodec.valueOf(compression.name()));
    this.columns = new FieldLevels[fields.size()];
    this.leaves = new LeafWriter[fields.size()][];
    for (int column = 0, number = 0; column < columns.length; column++) {
      columns[column] = FieldLevels.of(fields.get(column), 0);
      leaves[column] = new LeafWriter[columns[column].endLeaf()];
      for (FieldLevels leaf : columns[column].leaves()) {
        leaves[column][leaf.firstLeaf()] =
            new LeafWriter(number, leaf, paths.get(number), pages, SHARED_MEMORY / paths.size());
        number++;
      }
    }
  }

  /** The heap that one for so many columns of single values takes, beside a long cell's copies. */
  public static long bytesNeeded(int leaves) {
    return PageStore.IN_MEMORY
        + 3L * Bytes.LARGEST_KEPT
        + Math.max(SHARED_MEMORY, LEAST_LEAF_MEMORY * leaves);
  }

  /** Gives the current row its cell of that column. */
  public void add(int column, byte[] cell, int from, int to) throws IOException {
    add(leaves[column], columns[column], 0, cell, from, to);
  }

  /** Adds an element to the current row's list in that column. */
  public void addElement(int column, boolean isFirst, byte[] cell, int from, int to)
      throws IOException {
    add(leaves[column], columns[column].parts().get(0), isFirst ? 0 : 1, cell, from, to);
  }

  private void add(
      LeafWriter[] writers, FieldLevels field, int repetition, byte[] cell, int from, int to)
      throws IOException {
    if (field.type().isNested()) {
      parts.open(cell, from, to);
      addPart(writers, field, repetition);
    } else if (CellText.isNull(cell, from, to)) {
      writers[0].addNull(repetition, field.definition() - 1);
    } else {
      writers[0].add(repetition, cell, from, to);
    }
  }

  private void addPart(LeafWriter[] writers, FieldLevels part, int repetition) throws IOException {
    if (!parts.enter()) {
      addNulls(writers, part, repetition, part.definition() - 1);
    } else if (!part.type().isNested()) {
      parts.readLeaf(part.type());
      writers[part.firstLeaf()].add(repetition, parts.leaf(), parts.leafStart(), parts.leafEnd());
    } else if (part.type().kind() == ColumnType.Kind.STRUCT) {
      for (FieldLevels field : part.parts()) {
        addPart(writers, field, repetition);
      }
    } else if (parts.hasElement()) {
      addPart(writers, part.parts().get(0), repetition);
      while (parts.hasElement()) {
        addPart(writers, part.parts().get(0), part.repetition());
      }
    } else {
      addNulls(writers, part, repetition, part.definition());
    }
  }

  private static void addNulls(
      LeafWriter[] writers, FieldLevels part, int repetition, int definition) throws IOException {
    for (int leaf = part.firstLeaf(); leaf < part.endLeaf(); leaf++) {
      writers[leaf].addNull(repetition, definition);
    }
  }

  public void endRow() throws IOException {
    if (++rows == MOST_ROWS || pages.length() >= MOST_BYTES) {
      flush();
    }
  }

  /** Ends the row group, if it has any rows. */
  public void flush() throws IOException {
    if (rows == 0) {
      return;
    }
    RowGroup group = new RowGroup(new ArrayList<>(), 0, rows);
    for (LeafWriter[] writers : leaves) {
      for (LeafWriter leaf : writers) {
        ColumnMetaData chunk = leaf.finish(group.total_compressed_size);
        group.addToColumns(new ColumnChunk(0).setMeta_data(chunk));
        group
            .setTotal_compressed_size(group.total_compressed_size + chunk.total_compressed_size)
            .setTotal_byte_size(group.total_byte_size + chunk.total_uncompressed_size);
      }
    }
    byte[] metadata = Thrift.toBytes(group);
    out.addLong(metadata.length);
    out.addLong(group.total_compressed_size);
    out.addUnpadded(metadata, 0, metadata.length);
    pages.moveTo(out);
    rows = 0;
  }
}
