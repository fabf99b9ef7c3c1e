package secsort.mapper.pack;

import secsort.core.bytes.Arena;

/**
 * An array of references to an arena's strings, which are read in about the array's order. Hot.
 *
 * <p>The strings are scattered, and waiting for each in turn would take most of a mapper's time. A
 * processor can wait for a dozen at once, so they are brought into its cache in batches.
 */
final class References {
  private static final int BATCH = 256;

  final Arena arena;
  final int[] items;
  private int batchStart = -BATCH;

  References(Arena arena, int[] items) {
    this.arena = arena;
    this.items = items;
  }

  /** References to all of the arena's strings, oldest first. */
  static References toAll(Arena arena) {
    int[] items = new int[arena.count()];
    for (int i = 0, next = arena.first(); i < items.length; next = arena.next(next)) {
      items[i++] = next;
    }
    return new References(arena, items);
  }

  /** The reference at the index, for a caller that is about to read its string. */
  int fetch(int index) {
    if (index < batchStart || index >= batchStart + BATCH) {
      batchStart = index;
      arena.prefetch(items, index, Math.min(index + BATCH, items.length));
    }
    return items[index];
  }
}
