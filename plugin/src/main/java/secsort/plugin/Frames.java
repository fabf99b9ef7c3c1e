package secsort.plugin;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mapper's input on every engine: its ranges' raw bytes in blocks, with their origin.
 *
 * <pre>
 * input = (true rank:int uri:UTF offset:long toEnd:boolean block* 0:int)* false
 * block = length:int bytes | -1:int error:UTF
 * </pre>
 *
 * <p>The explicit ends let the mapper tell a finished input from one that broke off.
 */
public final class Frames implements Closeable {
  /** With its length, a block just fills a pipe. */
  private static final int BLOCK = 64 * 1024 - Integer.BYTES;

  /** Opens a file at a position. */
  public interface Opener {
    InputStream open(String uri, long position) throws IOException;
  }

  private final Iterator<FileRange> ranges;
  private final Opener opener;
  private final byte[] block = new byte[Integer.BYTES + BLOCK];
  private @Nullable InputStream in;
  private boolean finished;
  private long position;
  private long bytesSent;

  /** The first LF from here on ends the current range. */
  private long lastLineFrom;

  public Frames(List<FileRange> ranges, Opener opener) {
    this.ranges = ranges.iterator();
    this.opener = opener;
  }

  /** An {@link Opener} of local files. */
  public static InputStream openLocal(String uri, long position) throws IOException {
    return Channels.newInputStream(FileChannel.open(FileRange.localPath(uri)).position(position));
  }

  /** Points the chunk at the next frame, valid until the next call; false after the last. */
  public boolean next(Chunk chunk) throws IOException {
    if (finished) {
      return false;
    }
    ByteArrayOutputStream head = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(head);
    try {
      if (in == null) {
        startRange(out);
      } else {
        int length = readBlock(in);
        ByteBuffer.wrap(block).putInt(length);
        chunk.set(block, Integer.BYTES + length);
        return true;
      }
    } catch (IOException e) {
      out.writeInt(-1);
      out.writeUTF(e.toString());
      finished = true;
    }
    chunk.set(head.toByteArray(), head.size());
    return true;
  }

  private void startRange(DataOutputStream out) throws IOException {
    while (in == null && ranges.hasNext()) {
      FileRange range = ranges.next();
      position = Math.max(0, range.start() - 1);
      lastLineFrom = range.isLast() ? Long.MAX_VALUE : range.end() - 1;
      try {
        in = new BufferedInputStream(opener.open(range.uri(), position));
        if (range.start() > 0 && !skipLine(in)) {
          close();
        }
      } catch (IOException e) {
        announce(range, out);
        throw e;
      }
      if (in != null) {
        announce(range, out);
      }
    }
    if (in == null) {
      out.writeBoolean(false);
      finished = true;
    }
  }

  private void announce(FileRange range, DataOutputStream out) throws IOException {
    out.writeBoolean(true);
    out.writeInt(range.rank());
    out.writeUTF(range.uri());
    out.writeLong(position);
    out.writeBoolean(range.isLast());
  }

  /**
   * Skips the line that belongs to the range before, and tells whether one starts in this range.
   */
  private boolean skipLine(InputStream file) throws IOException {
    int b = 0;
    while (b != '\n' && b >= 0 && position < lastLineFrom) {
      b = file.read();
      position++;
    }
    return b == '\n';
  }

  /** Returns the block's length, which is 0 at the range's end. */
  private int readBlock(InputStream file) throws IOException {
    int count = lastLineFrom < 0 ? -1 : file.read(block, Integer.BYTES, BLOCK);
    if (count < 0) {
      close();
      return 0;
    }
    for (long i = Math.max(0, lastLineFrom - position); i < count; i++) {
      if (block[Integer.BYTES + (int) i] == '\n') {
        count = (int) i + 1;
        lastLineFrom = -1;
      }
    }
    position += count;
    bytesSent += count;
    return count;
  }

  /** The files' bytes that have been framed so far. */
  public long bytesSent() {
    return bytesSent;
  }

  @Override
  public void close() throws IOException {
    InputStream file = in;
    in = null;
    if (file != null) {
      file.close();
    }
  }
}
