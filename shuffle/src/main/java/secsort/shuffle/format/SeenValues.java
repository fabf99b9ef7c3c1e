package secsort.shuffle.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secsort.base.bytes.Arena;
import secsort.base.bytes.ByteStringSet;
import secsort.base.bytes.MemoryPool;
import secsort.base.disk.StoredSet;

/** The values that a group has had: in memory while the pool has room, and the others on disk. */
public final class SeenValues {

  private final ByteStringSet inMemory = new ByteStringSet();
  private final MemoryPool.Claim claim;
  private boolean memoryIsFull;
  private @Nullable StoredSet onDisk;

  public SeenValues(MemoryPool pool) {
    this.claim = pool.newClaim();
  }

  /**
   * Whether memory has room for a value of that length. Once it has not, it takes no more of this
   * group.
   */
  boolean hasRoomFor(int length) {
    long bytes = inMemory.sizeWhileAdding(length);
    memoryIsFull = memoryIsFull || bytes > Arena.MOST_BYTES || !claim.growTo(bytes);
    return !memoryIsFull;
  }

  /** Adds the range, and tells whether it was new. */
  public boolean add(byte[] bytes, int from, int to) throws IOException {
    if (hasRoomFor(to - from)) {
      return inMemory.add(bytes, from, to);
    }
    if (inMemory.contains(bytes, from, to)) {
      return false;
    }
    if (onDisk == null) {
      onDisk = new StoredSet();
    }
    return onDisk.add(bytes, from, to);
  }

  public void clear() {
    inMemory.clear();
    claim.release();
    memoryIsFull = false;
    if (onDisk != null) {
      onDisk.close();
      onDisk = null;
    }
  }
}
