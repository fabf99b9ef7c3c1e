package secsort.core.bytes;

import java.util.Arrays;

/**
 * Many small byte strings, without an object apiece. Hot. A string is known by an int reference; it
 * costs its length plus eight bytes.
 */
public final class Arena {

  private static final int PAGE_BITS = 18;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int HEADER = 8;

  private byte[][] pages = {new byte[PAGE + EightBytes.SLACK]};
  private int[] pageEnds = new int[1];
  private int lastPage;
  private int count;
  private long size;

  @SuppressWarnings("UnusedVariable") // Without it, the compiler would drop the reads of prefetch.
  private int prefetched;

  /** Stores a copy of the range and returns its reference. */
  public int add(byte[] bytes, int from, int to) {
    int needed = HEADER + to - from;
    if (pageEnds[lastPage] + needed > PAGE) {
      turnPage(needed);
    }
    int at = pageEnds[lastPage];
    byte[] page = pages[lastPage];
    EightBytes.set(page, at, (long) count << 32 | (to - from));
    EightBytes.copy(bytes, from, to, page, at + HEADER);
    pageEnds[lastPage] = at + needed;
    count++;
    size += needed;
    return lastPage << PAGE_BITS | at;
  }

  /** A string longer than a page gets a page of its own size. */
  private void turnPage(int needed) {
    if (pageEnds[lastPage] > 0) {
      size += Math.max(0, PAGE - pageEnds[lastPage]);
      lastPage++;
    }
    if (lastPage == 1 << (31 - PAGE_BITS)) {
      throw new OutOfMemoryError("an arena holds 2 GiB");
    }
    if (lastPage == pages.length) {
      pages = Arrays.copyOf(pages, 2 * lastPage);
      pageEnds = Arrays.copyOf(pageEnds, 2 * lastPage);
    }
    pages[lastPage] = new byte[Math.max(needed, PAGE) + EightBytes.SLACK];
  }

  /** The array that holds the string, fit for {@link EightBytes}. */
  public byte[] page(int reference) {
    return pages[reference >>> PAGE_BITS];
  }

  public int start(int reference) {
    return (reference & (PAGE - 1)) + HEADER;
  }

  public int end(int reference) {
    return start(reference) + (int) header(reference);
  }

  /** How many strings were added before this one. */
  public int index(int reference) {
    return (int) (header(reference) >>> 32);
  }

  private long header(int reference) {
    return EightBytes.get(page(reference), reference & (PAGE - 1));
  }

  /** Brings the starts of many strings into the processor's cache at once. */
  public void prefetch(int[] references, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      byte[] page = page(references[i]);
      int at = references[i] & (PAGE - 1);
      sum += page[at] + page[at + HEADER + EightBytes.SLACK - 1];
    }
    prefetched = sum;
  }

  /** The string that was added first. */
  public int first() {
    return 0;
  }

  /** The string that was added after this one, if there is one. */
  public int next(int reference) {
    int page = reference >>> PAGE_BITS;
    int end = end(reference);
    return end < pageEnds[page] ? page << PAGE_BITS | end : (page + 1) << PAGE_BITS;
  }

  public int count() {
    return count;
  }

  /** The bytes in use. */
  public long size() {
    return size;
  }

  /** Forgets all strings, and lets go of all pages but the first. */
  public void clear() {
    if (lastPage > 0 || pageEnds[0] > PAGE) {
      pages = new byte[][] {new byte[PAGE + EightBytes.SLACK]};
      pageEnds = new int[1];
    }
    pageEnds[0] = 0;
    lastPage = 0;
    count = 0;
    size = 0;
  }
}
