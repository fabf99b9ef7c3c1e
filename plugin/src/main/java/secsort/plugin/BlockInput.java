package secsort.plugin;

import java.io.IOException;
import java.io.InputStream;

/** A stream that reads in blocks, and reads a single byte as a block of one. */
public abstract class BlockInput extends InputStream {
  @Override
  public abstract int read(byte[] target, int at, int room) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }
}
