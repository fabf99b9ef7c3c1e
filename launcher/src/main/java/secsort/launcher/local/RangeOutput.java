package secsort.launcher.local;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.disk.TemporaryFile;

/**
 * Holds a range's output until it is that range's turn: in memory, and beyond a few MiB in a
 * temporary file. It is reused.
 */
final class RangeOutput extends OutputStream {
  private static final int IN_MEMORY = 4 << 20;
  private static final int BLOCK = 64 * 1024;

  /** Its array grows by half. */
  static final int MOST_BYTES = IN_MEMORY / 2 * 3;

  private final Bytes start = new Bytes();
  private final CRC32C checksum = new CRC32C();
  private @Nullable TemporaryFile rest;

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
    if (rest == null) {
      rest = new TemporaryFile();
      checksum.reset();
    }
    checksum.update(bytes, from, length);
    rest.write(rest.length(), bytes, from, from + length);
  }

  /** Empties it into the stream. */
  void moveTo(OutputStream out) throws IOException {
    BlockWriter.write(start, out);
    start.setLength(0);
    if (rest != null) {
      try (TemporaryFile file = rest) {
        rest = null;
        copy(file, out);
      }
    }
  }

  private void copy(TemporaryFile file, OutputStream out) throws IOException {
    long expected = checksum.getValue();
    checksum.reset();
    for (long at = 0; at < file.length(); at += BLOCK) {
      file.read(at, (int) Math.min(BLOCK, file.length() - at), start);
      checksum.update(start.array(), 0, start.length());
      BlockWriter.write(start, out);
      start.setLength(0);
    }
    if (checksum.getValue() != expected) {
      throw TemporaryFile.damaged();
    }
  }
}
