package secsort.formats.table;

import secsort.base.bytes.Bytes;

/**
 * A page's or a block's bytes, in an array that serves the next one too, since a large one would be
 * garbage in the old generation.
 */
public final class ReaderBuffer {
  private final ReaderMemory memory;
  private Bytes bytes = new Bytes();
  private long room;

  public ReaderBuffer(ReaderMemory memory) {
    this.memory = memory;
  }

  /** What it takes for that length, with some room for the next one. */
  public static long roomFor(int length) {
    return (long) length + Math.min(length / 8, 1 << 16);
  }

  /** What {@link #prepare} gave last. */
  public Bytes bytes() {
    return bytes;
  }

  /** Trades contents with another that has the same memory. */
  public void swapWith(ReaderBuffer other) {
    Bytes ownBytes = bytes;
    long ownRoom = room;
    bytes = other.bytes;
    room = other.room;
    other.bytes = ownBytes;
    other.room = ownRoom;
  }

  /** Empties it, and makes room for that length. */
  public Bytes prepare(int length) {
    if (length > room || room > Math.max(4L * length, Bytes.LARGEST_KEPT)) {
      long wanted = roomFor(length);
      bytes = new Bytes();
      memory.take(wanted - room);
      room = wanted;
      bytes.reserve((int) room);
    }
    bytes.setLength(0);
    return bytes;
  }
}
