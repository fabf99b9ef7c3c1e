package secsort.mapper.pack;

import java.io.IOException;
import secsort.mapper.encode.EncodedRows;

/** Where a mapper's encoded rows go. */
public interface RowSink {
  /** Takes a batch of rows. The caller goes on to reuse it. */
  void add(EncodedRows rows) throws IOException;
}
