package secsort.sorter;

import java.io.IOException;

/** Takes {@link StoredRow stored rows} that lie one after another. */
interface Slices {
  /** The bytes are valid only during the call. */
  void add(byte[] bytes, int from, int to) throws IOException;
}
