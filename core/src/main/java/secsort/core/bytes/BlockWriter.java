package secsort.core.bytes;

import java.io.IOException;
import java.io.OutputStream;
import secsort.core.report.Failure;

/**
 * Collects output and writes it in blocks. Unlike {@code System.out}, it fails when a write does.
 */
public final class BlockWriter {
  /** Half of what a pipe holds, so that writer and reader can work at the same time. */
  private static final int BLOCK = 32 * 1024;

  private final OutputStream out;
  private final String purpose;
  private final Bytes buffer = new Bytes();
  private long written;

  /** The {@code purpose} completes the message "cannot ...". */
  public BlockWriter(OutputStream out, String purpose) {
    this.out = out;
    this.purpose = purpose;
  }

  /** Where to append. Call {@link #flushIfFull} between items. */
  public Bytes buffer() {
    return buffer;
  }

  public void flushIfFull() {
    if (buffer.length() >= BLOCK) {
      flush();
    }
  }

  public void flush() {
    try {
      // In blocks, because the JVM copies each write to native memory whole.
      for (int at = 0; at < buffer.length(); at += 2 * BLOCK) {
        out.write(buffer.array(), at, Math.min(2 * BLOCK, buffer.length() - at));
      }
    } catch (IOException e) {
      throw Failure.cannot(purpose, e);
    }
    written += buffer.length();
    buffer.clear();
  }

  /** The bytes that have been flushed. */
  public long written() {
    return written;
  }
}
