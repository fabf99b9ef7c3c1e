package secsort.mapper.pack;

import secsort.core.bytes.Arena;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.FieldOrder;

/** Entries of any job, kept as their bytes. Hot. */
final class AnyEntries implements Entries {
  private final FieldOrder order;
  private final Arena arena = new Arena();
  private References arranged = new References(arena, new int[0]);
  private PrefixSorter sorter = new PrefixSorter(0);

  AnyEntries(FieldOrder order) {
    this.order = order;
  }

  @Override
  public boolean add(Bytes entry) {
    arena.add(entry.array(), 0, entry.length());
    return true;
  }

  @Override
  public long bytesAtFlush(int largestGroup) {
    return arena.size()
        + (long) Integer.BYTES * arena.count()
        + (long) PrefixSorter.BYTES_PER_ITEM * largestGroup;
  }

  @Override
  public void arrange(IntPages positions, int largestGroup) {
    sorter = new PrefixSorter(largestGroup);
    arranged = new References(arena, new int[arena.count()]);
    int entry = arena.first();
    for (int page = 0; page < positions.pageCount(); page++) {
      entry = scatter(entry, positions.page(page), positions.length(page));
    }
  }

  /** Returns the entry after the last that it placed. */
  private int scatter(int first, int[] positions, int length) {
    int entry = first;
    for (int i = 0; i < length; i++, entry = arena.next(entry)) {
      arranged.items[positions[i]] = entry;
    }
    return entry;
  }

  @Override
  public void writeSorted(int from, int to, RunWriter writer) {
    sorter.sort(arranged, order, from, to);
    for (int i = from; i < to; i++) {
      int entry = arranged.fetch(i);
      writer.add(arena.page(entry), arena.start(entry), arena.end(entry));
    }
  }
}
