package secsort.mapper.pack;

import secsort.core.bytes.Bytes;

/** Where encoded rows go to become shuffle lines. */
public interface LineSink {
  /** Takes one row. The caller goes on to reuse both buffers. */
  void add(Bytes key, Bytes entry);

  /** Writes all that is still held. */
  void finish();
}
