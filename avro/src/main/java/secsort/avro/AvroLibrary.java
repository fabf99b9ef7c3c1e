package secsort.avro;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.job.TableLayout;
import secsort.core.types.Field;
import secsort.formats.table.FileBytes;
import secsort.formats.table.ShapeVectors;
import secsort.formats.table.Split;
import secsort.formats.table.SplitReader;
import secsort.formats.table.TableFooter;
import secsort.formats.table.TableLibrary;

/** Avro as typed input. */
public final class AvroLibrary implements TableLibrary {
  private final SchemaCache schemas = new SchemaCache();

  @Override
  public TableFooter footer(FileBytes file) throws IOException {
    AvroHeader header = AvroHeader.read(new FileStart(file), file::requireRoomFor);
    return new Footer(
        schemas.fieldsOf(header),
        file.length(),
        new TableFooter.SyncMarkers(header.length(), header.marker()));
  }

  @Override
  public SplitReader reader(ShapeVectors vectors) {
    return new BlockReader(vectors);
  }

  /** What the header says. Nothing in the file counts its rows or lists its blocks. */
  private record Footer(List<Field> fields, long extent, SyncMarkers markers)
      implements TableFooter {
    @Override
    public List<Split> splits(List<TableLayout.Stored> columns) {
      return List.of();
    }
  }

  /** Most files have the schema of the one before them. */
  private static final class SchemaCache {
    private @Nullable String text;
    private List<Field> fields = List.of();

    List<Field> fieldsOf(AvroHeader header) {
      if (!header.schemaText().equals(text)) {
        fields = new AvroTypes().columnsOf(header.schema());
        text = header.schemaText();
      }
      return fields;
    }
  }

  /** A file from its start, fetched as far as it is read. */
  private static final class FileStart extends InputStream {
    private final FileBytes file;
    private long fetched;
    private InputStream piece = InputStream.nullInputStream();

    FileStart(FileBytes file) {
      this.file = file;
    }

    private InputStream piece() throws IOException {
      if (piece.available() == 0 && fetched < file.length()) {
        int length = (int) Math.min(FileBytes.AT_HAND, file.length() - fetched);
        piece = new ByteArrayInputStream(file.read(fetched, length));
        fetched += length;
      }
      return piece;
    }

    @Override
    public int read() throws IOException {
      return piece().read();
    }

    @Override
    public int read(byte[] target, int from, int count) throws IOException {
      return piece().read(target, from, count);
    }
  }
}
