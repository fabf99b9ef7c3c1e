package secsort.formats.parquet.read;

import secsort.core.bytes.Bytes;

/**
 * A page's bytes, in an array that serves the next page too, since a large one would be garbage in
 * the old generation.
 */
final class PageBuffer {
  private final ReaderMemory memory;
  private Bytes bytes = new Bytes();
  private long room;

  PageBuffer(ReaderMemory memory) {
    this.memory = memory;
  }

  /** Empties it, and makes room for that length. */
  Bytes prepare(int length) {
    if (length > room || room > Math.max(4L * length, Bytes.LARGEST_KEPT)) {
      long wanted = (long) length + Math.min(length / 8, 1 << 16);
      bytes = new Bytes();
      memory.take(wanted - room);
      room = wanted;
      bytes.reserve((int) room);
    }
    bytes.setLength(0);
    return bytes;
  }
}
