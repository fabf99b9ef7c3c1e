package secsort.core.bytes;

import java.io.IOException;
import java.io.OutputStream;

/** Collects output, and writes it in blocks. */
public final class BlockWriter {
  /** Half of what a pipe holds, so that writer and reader can work at the same time. */
  private static final int BLOCK = 32 * 1024;

  private final OutputStream out;
  private final Bytes buffer = new Bytes();

  public BlockWriter(OutputStream out) {
    this.out = out;
  }

  /** Where to append. Call {@link #flushIfFull} between items. */
  public Bytes buffer() {
    return buffer;
  }

  public void flushIfFull() throws IOException {
    if (buffer.length() >= BLOCK) {
      flush();
    }
  }

  public void flush() throws IOException {
    write(buffer, out);
    buffer.clear();
  }

  /** Writes in blocks, because the JVM copies each write to native memory whole. */
  public static void write(Bytes bytes, OutputStream out) throws IOException {
    for (int at = 0; at < bytes.length(); at += 2 * BLOCK) {
      out.write(bytes.array(), at, Math.min(2 * BLOCK, bytes.length() - at));
    }
  }
}
