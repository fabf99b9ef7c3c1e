package secsort.sorter;

import java.util.ArrayDeque;
import java.util.Deque;
import secsort.base.bytes.EightBytes;

/**
 * Keeps the arrays of emptied blocks for the next ones. Memory that is used again is not taken from
 * the system again.
 */
final class BlockPool {
  private final int arrayLength;
  private final Deque<byte[]> free = new ArrayDeque<>();

  BlockPool(int blockBytes) {
    this.arrayLength = blockBytes + EightBytes.SLACK;
  }

  /** An array for up to a block's bytes, fit for {@link EightBytes}. */
  byte[] take(int length) {
    if (length < arrayLength / 4 * 3) {
      return new byte[length + EightBytes.SLACK];
    }
    return free.isEmpty() ? new byte[arrayLength] : free.pop();
  }

  void giveBack(byte[] array) {
    if (array.length == arrayLength) {
      free.push(array);
    }
  }

  /** Lets go of all free arrays beyond so many bytes. */
  void trim(long bytes) {
    while (!free.isEmpty() && (long) free.size() * arrayLength > bytes) {
      free.pop();
    }
  }
}
