package secsort.mapper.pack;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.BlockWriter;
import secsort.core.report.Failure;

/**
 * Where each flushed buffer goes: to stdout or, for the pipe engine, to a file of its own. Each is
 * sorted, so {@code sort -m} then only has to merge the files.
 */
public final class Segments {
  static final String WRITE_OUTPUT = "write the mapper's output";

  private final OutputStream stdout;
  private final @Nullable String filePrefix;
  private int count;

  /** Writes one segment's lines. */
  interface Content {
    void writeTo(BlockWriter out);
  }

  public Segments(OutputStream stdout, @Nullable String filePrefix) {
    this.stdout = stdout;
    this.filePrefix = filePrefix;
  }

  public void write(Content content) {
    if (filePrefix == null) {
      write(content, stdout);
      return;
    }
    try (OutputStream file = new FileOutputStream(filePrefix + count++)) {
      write(content, file);
    } catch (IOException e) {
      throw Failure.cannot(WRITE_OUTPUT, e);
    }
  }

  private static void write(Content content, OutputStream target) {
    BlockWriter out = new BlockWriter(target, WRITE_OUTPUT);
    content.writeTo(out);
    out.flush();
  }
}
