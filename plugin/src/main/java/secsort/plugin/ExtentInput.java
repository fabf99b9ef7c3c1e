package secsort.plugin;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * The extents of a {@link FileRange} of rows, one after another. It ends early if the file does.
 */
final class ExtentInput extends RangeInput {
  private final FileRange range;
  private final Opener opener;
  private @Nullable InputStream file;
  private int next;
  private long position;
  private long left;

  ExtentInput(FileRange range, Opener opener) {
    this.range = range;
    this.opener = opener;
  }

  @Override
  public long position() {
    return range.start();
  }

  @Override
  public int read(byte[] target, int at, int room) throws IOException {
    long[] extents = range.extents();
    for (; left == 0 && next < extents.length; next += 2) {
      moveTo(extents[next]);
      left = extents[next + 1];
    }
    int count = left == 0 || file == null ? -1 : file.read(target, at, (int) Math.min(room, left));
    position += Math.max(0, count);
    left -= Math.max(0, count);
    return count;
  }

  /** Skipping is a seek on each of Hadoop's file systems, and spares a call to the name node. */
  private void moveTo(long start) throws IOException {
    if (file == null || start < position || file.skip(start - position) != start - position) {
      close();
      file = opener.open(range.uri(), start);
    }
    position = start;
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
