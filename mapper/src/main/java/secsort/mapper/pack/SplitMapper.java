package secsort.mapper.pack;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import secsort.base.report.BadRowFile;
import secsort.base.report.Report;
import secsort.formats.table.RangeDetail;
import secsort.job.model.Binding;
import secsort.job.model.Job;
import secsort.mapper.input.Lines;
import secsort.mapper.input.LocalExtents;
import secsort.mapper.input.MapperMemory;
import secsort.mapper.input.OpenSplit;
import secsort.plugin.FileRange;

/**
 * Reads splits of any format into a sink, and leaves a receipt for each in the report. Each thread
 * needs its own.
 */
public final class SplitMapper implements Closeable {
  private final @Nullable BadRowFile badRows;
  private final TextMapper text;
  private final @Nullable TableMapper table;

  /**
   * Without a binding that has a layout, each split of text finds its own. Bad rows are listed in
   * that file, if one is given.
   */
  public SplitMapper(
      Job job, @Nullable Binding binding, RowSink sink, Report report, @Nullable Path badRowFile) {
    this.badRows = badRowFile == null ? null : new BadRowFile(badRowFile);
    this.text = new TextMapper(job, binding, sink, report, badRows);
    this.table =
        binding == null || binding.table() == null
            ? null
            : new TableMapper(job, binding, sink, report, badRows);
  }

  /**
   * Reads a range that the launcher has planned. Its bytes are in the stream, and it starts at that
   * offset.
   */
  public void map(FileRange range, long offset, InputStream in, MapperMemory memory)
      throws IOException {
    OpenSplit split = OpenSplit.of(range, offset, in, memory);
    if (table != null) {
      table.map(split, range.end(), RangeDetail.parse(range.detail()), null);
    } else {
      text.map(split);
    }
  }

  /**
   * Reads a range {@link FileRange#isOfRows of rows} from its local file, which spares a copy of
   * its extents.
   */
  public void mapInPlace(FileRange range, MapperMemory memory) throws IOException {
    try (LocalExtents extents =
        new LocalExtents(FileRange.localPath(range.uri()), range.extents())) {
      OpenSplit split = OpenSplit.of(range, range.start(), InputStream.nullInputStream(), memory);
      requireNonNull(table).map(split, range.end(), RangeDetail.parse(range.detail()), extents);
    }
  }

  /** Reads text that has been bound by itself; to null, if it has no rows. */
  public void map(Lines lines, @Nullable Binding binding) throws IOException {
    text.map(lines, binding);
  }

  @Override
  public void close() throws IOException {
    if (table != null) {
      table.close();
    }
    if (badRows != null) {
      badRows.close();
    }
  }
}
