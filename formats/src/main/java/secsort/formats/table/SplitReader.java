package secsort.formats.table;

import java.io.IOException;
import java.io.InputStream;

/** Reads splits of one shape into its vectors. Each thread needs its own. */
public interface SplitReader extends AutoCloseable {
  /**
   * Starts on a split, whose extents the stream holds. It starts and ends at those rows of its file
   * or, if that has markers, starts at that byte and has the file's length for a plan.
   */
  void open(String plan, long start, long end, InputStream extents) throws IOException;

  /**
   * Fills the vectors, from which the caller has dropped the last rows. Returns how many rows all
   * of them have; 0 once the split has ended as it should.
   */
  int next() throws IOException;

  /**
   * About the most that reading all of the open split would take of its {@link ReaderMemory}, which
   * has just refused to let that grow to so many bytes.
   */
  long bytesNeeded(long refused) throws IOException;

  /** Of a split that has ended: how many of its file's rows or bytes it has covered. */
  long covered();

  @Override
  void close();
}
