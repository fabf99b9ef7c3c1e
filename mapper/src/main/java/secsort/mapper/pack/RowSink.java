package secsort.mapper.pack;

import java.io.IOException;
import secsort.mapper.encode.EncodedRows;

/** Where a mapper's encoded rows go. */
public interface RowSink {
  /**
   * May leave out of the batch that it is about to take some rows that are past that limit. They
   * have first ordinals, and no entries yet.
   */
  default void screen(EncodedRows rows, int limit) {}

  /** Takes a batch of rows. The caller goes on to reuse it. */
  void add(EncodedRows rows) throws IOException;
}
