package secsort.launcher.local;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.report.Failure;
import secsort.launcher.process.Workspace;

/**
 * Holds a range's output until it is that range's turn: in memory, and beyond a few MiB in a
 * temporary file. It is reused.
 */
final class RangeOutput extends OutputStream {
  private static final int IN_MEMORY = 4 << 20;

  private final Workspace workspace;
  private final Bytes start = new Bytes();
  private @Nullable FileChannel rest;

  RangeOutput(Workspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    if (rest == null && start.length() + length <= IN_MEMORY) {
      System.arraycopy(bytes, from, start.reserve(length), start.length(), length);
      start.setLength(start.length() + length);
      return;
    }
    try {
      if (rest == null) {
        rest = workspace.newFile();
      }
      Channels.newOutputStream(rest).write(bytes, from, length);
    } catch (IOException e) {
      throw Failure.cannot("write a temporary file under TMPDIR", e);
    }
  }

  /** Empties it into the stream. */
  void moveTo(OutputStream out) throws IOException {
    BlockWriter.write(start, out);
    start.setLength(0);
    if (rest != null) {
      try (InputStream in = Channels.newInputStream(rest.position(0))) {
        Bytes block = start;
        for (int count; (count = in.read(block.reserve(1 << 16), 0, 1 << 16)) >= 0; ) {
          out.write(block.array(), 0, count);
        }
      }
      rest = null;
    }
  }
}
