package secsort.reducer.merge;

import org.jspecify.annotations.Nullable;
import secsort.base.bytes.ByteStringSet;
import secsort.base.bytes.Bytes;

/**
 * Makes sure that no key starts a second group. Keys in byte order cannot. In any other order, as
 * from a {@code sort} without {@code LC_ALL=C}, it takes remembering them all.
 */
public final class KeyGuard {
  private final long memory;
  private final ByteStringSet seen = new ByteStringSet();
  private final Bytes highest = new Bytes();
  private boolean atFirst = true;
  private boolean remembersAll = true;

  public KeyGuard(long memory) {
    this.memory = memory;
  }

  /** What is wrong with the key starting a group; null if nothing is. */
  public @Nullable String objection(byte[] key, int from, int to) {
    remembersAll = remembersAll && seen.sizeWhileAdding(to - from) < memory;
    if (remembersAll && !seen.add(key, from, to)) {
      return "comes back after other keys";
    }
    if (atFirst || highest.compareTo(key, from, to) < 0) {
      atFirst = false;
      highest.set(key, from, to);
    } else if (!remembersAll) {
      return "is out of byte order, among too many keys to remember";
    }
    return null;
  }
}
