package secsort.mapper.input;

import java.io.IOException;
import java.io.InputStream;
import org.tukaani.xz.ArrayCache;
import org.tukaani.xz.XZInputStream;
import secsort.base.report.Failure;

/** Gives the reader of an .xz file its dictionary, once the mapper has room for that. */
final class XzWindows extends ArrayCache {
  /** Its other arrays are no larger. */
  private static final int SMALL = 64 * 1024;

  private final OpenSplit split;

  private XzWindows(OpenSplit split) {
    this.split = split;
  }

  static InputStream open(OpenSplit split, InputStream in) throws IOException {
    return new XZInputStream(in, new XzWindows(split)) {
      @Override
      public void close() throws IOException {
        super.close();
        split.memory().reserveForReader(0);
      }
    };
  }

  @Override
  public byte[] getByteArray(int size, boolean zeroed) {
    if (size > SMALL) {
      long largest = split.memory().mostForReader();
      if (size > largest) {
        throw InputLimits.largeWindow(split, ".xz", largest, "xz -dc");
      }
      try {
        split.memory().reserveForReader(size);
      } catch (IOException e) {
        throw Failure.cannot("write the mapper's output", e);
      }
    }
    return new byte[size];
  }
}
