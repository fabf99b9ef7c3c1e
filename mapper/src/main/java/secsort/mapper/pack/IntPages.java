package secsort.mapper.pack;

import java.util.ArrayList;
import java.util.List;

/** A list of ints that grows without copying, and so never needs twice its room. Hot. */
final class IntPages {
  /** Large enough to be allocated outside the young generation. */
  static final int PAGE = 1 << 16;

  private final List<int[]> pages = new ArrayList<>();
  private int[] last = {};
  private int size;

  void add(int value) {
    if (size % PAGE == 0) {
      last = new int[PAGE];
      pages.add(last);
    }
    last[size++ % PAGE] = value;
  }

  int size() {
    return size;
  }

  int pageCount() {
    return pages.size();
  }

  int[] page(int index) {
    return pages.get(index);
  }

  /** How many of that page's ints are in use. */
  int length(int index) {
    return Math.min(PAGE, size - index * PAGE);
  }
}
