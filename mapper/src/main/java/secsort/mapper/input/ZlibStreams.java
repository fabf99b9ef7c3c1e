package secsort.mapper.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;

/**
 * Hadoop's {@code .deflate}: zlib streams, one after another. The JDK's reader alone would stop
 * after the first.
 */
final class ZlibStreams extends InflaterInputStream {
  ZlibStreams(InputStream in) {
    super(in);
  }

  @Override
  public int read(byte[] target, int at, int room) throws IOException {
    while (true) {
      if (inf.finished()) {
        int left = inf.getRemaining();
        inf.reset();
        if (left == 0 && (left = len = in.read(buf)) < 0) {
          return -1;
        }
        inf.setInput(buf, len - left, left);
      }
      if (len < 0) {
        return -1;
      }
      if (inf.needsInput()) {
        fill();
      }
      try {
        int count = inf.inflate(target, at, room);
        if (count > 0) {
          return count;
        }
      } catch (java.util.zip.DataFormatException e) {
        throw new IOException(e.getMessage(), e);
      }
      if (inf.needsDictionary()) {
        throw new IOException("it needs a dictionary");
      }
    }
  }
}
