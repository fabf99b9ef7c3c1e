package secsort.core.bytes;

/** A set of byte strings: an open-addressing table over an {@link Arena}. Hot. */
public final class ByteStringSet {
  /** Small, because {@code --distinct} clears a set for every group. */
  private static final int INITIAL_SLOTS = 64;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final Arena strings = new Arena();

  /** Each holds a hash in its high half and a reference plus one in its low half, or 0. */
  private long[] slots = new long[INITIAL_SLOTS];

  private int[] hashes = {};

  /** The members, oldest first. */
  public Arena strings() {
    return strings;
  }

  /** Adds the range, and tells whether it was new. */
  public boolean add(byte[] bytes, int from, int to) {
    int before = strings.count();
    intern(bytes, from, to, hash(bytes, from, to));

    return strings.count() > before;
  }

  /**
   * Adds the ranges {@code bounds[i]..bounds[i + 1]} that are new, and gives each one's {@link
   * Arena#index}. Their slots and likely members are read first, in loops so short that the cache
   * misses overlap.
   */
  public void indexAll(byte[] bytes, int[] bounds, int count, int[] members) {
    if (hashes.length < count) {
      hashes = new int[count];
    }
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(bytes, bounds[i], bounds[i + 1]);
    }
    for (int i = 0; i < count; i++) {
      members[i] = (int) slots[hashes[i] & (slots.length - 1)];
    }
    for (int i = 0; i < count; i++) {
      members[i] = likelyMember(hashes[i]);
    }
    strings.prefetch(members, 0, count);
    for (int i = 0; i < count; i++) {
      members[i] = strings.index(intern(bytes, bounds[i], bounds[i + 1], hashes[i]));
    }
  }

  /** The first member with that hash, or else the arena's start. */
  private int likelyMember(int hash) {
    int at = hash & (slots.length - 1);
    while (slots[at] != 0 && (int) (slots[at] >>> 32) != hash) {
      at = (at + 1) & (slots.length - 1);
    }
    return Math.max(0, (int) slots[at] - 1);
  }

  private int intern(byte[] bytes, int from, int to, int hash) {
    int mask = slots.length - 1;
    int at = hash & mask;
    for (long slot = slots[at]; slot != 0; slot = slots[at]) {
      int member = (int) slot - 1;
      if ((int) (slot >>> 32) == hash
          && EightBytes.compare(
                  strings.page(member), strings.start(member), strings.end(member), bytes, from, to)
              == 0) {
        return member;
      }
      at = (at + 1) & mask;
    }
    int member = strings.add(bytes, from, to);
    slots[at] = (long) hash << 32 | (member + 1);
    if (strings.count() > slots.length / 2) {
      grow();
    }
    return member;
  }

  private static int hash(byte[] bytes, int from, int to) {
    long hash = (long) to - from;
    for (int at = from; at < to; at += 8) {
      hash = (hash ^ EightBytes.get(bytes, at, to)) * GOLDEN_RATIO;
      hash ^= hash >>> 32;
    }
    return (int) ((hash * GOLDEN_RATIO) >>> 32);
  }

  private void grow() {
    long[] grown = new long[2 * slots.length];
    int mask = grown.length - 1;
    for (long slot : slots) {
      if (slot != 0) {
        int at = (int) (slot >>> 32) & mask;
        while (grown[at] != 0) {
          at = (at + 1) & mask;
        }
        grown[at] = slot;
      }
    }
    slots = grown;
  }

  /** The bytes in use. */
  public long size() {
    return strings.size() + 8L * slots.length;
  }

  public void clear() {
    strings.clear();
    slots = new long[INITIAL_SLOTS];
  }
}
