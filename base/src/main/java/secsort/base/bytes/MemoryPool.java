package secsort.base.bytes;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Heap that threads share for what grows with a group, such as the values of {@code --distinct}.
 */
public final class MemoryPool {
  /** Each claim has so much from the start, so that small groups never wait for a large one's. */
  private static final long GRANTED = 256 * 1024;

  private final AtomicLong free;
  private final long granted;

  public MemoryPool(long bytes) {
    this.free = new AtomicLong(bytes);
    this.granted = Math.min(bytes / 8, GRANTED);
  }

  public Claim newClaim() {
    return new Claim();
  }

  /** One holder's part of the pool. */
  public final class Claim {
    private long held = granted;

    /** Tells whether the holder may take so many bytes in all. */
    public boolean growTo(long bytes) {
      if (bytes <= held) {
        return true;
      }
      long more = bytes - held + granted;
      if (free.addAndGet(-more) < 0) {
        free.addAndGet(more);
        return false;
      }
      held += more;
      return true;
    }

    public void release() {
      if (held > granted) {
        free.addAndGet(held - granted);
        held = granted;
      }
    }
  }
}
