package secsort.sorter;

/**
 * How finely a sorter divides its work. None of it changes the result.
 *
 * @param blockBytes of the rows that are dealt into their ranges at a time
 * @param rangeBytes of the rows that a range should have
 * @param sortBytes of heap for sorting a range. A larger range is divided first.
 */
public record SorterSizes(int blockBytes, long rangeBytes, long sortBytes) {
  /** A block, and a range with its table of keys, are about as large as a core's own cache. */
  private static final int LARGEST_BLOCK = 2 << 20;

  private static final long LARGEST_RANGE = 512 << 10;
  private static final long LEAST_SORT = 128 << 10;
  private static final long MOST_SORT = 48 << 20;

  /** Those for a buffer of that size. */
  public static SorterSizes of(long bufferBytes) {
    long sortBytes = Math.max(LEAST_SORT, Math.min(bufferBytes / 10, MOST_SORT));
    return new SorterSizes(
        (int) Math.max(256, Math.min(bufferBytes / 32, LARGEST_BLOCK)),
        Math.max(1, Math.min(bufferBytes / 160, LARGEST_RANGE)),
        sortBytes);
  }

  /** The same for a reader that has about so much heap. */
  public SorterSizes readingIn(long bytes) {
    return new SorterSizes(
        blockBytes, rangeBytes, Math.max(LEAST_SORT, Math.min(bytes / 2, MOST_SORT)));
  }

  /** The bytes of the largest range that is divided in memory. */
  public long divideBytes() {
    return sortBytes / 2;
  }

  /** The heap that a {@link RangeReader} takes, beside the copies of a long row. */
  public long bytesOfReader() {
    return 2 * sortBytes + blockBytes;
  }

  /** How many ranges so many bytes of rows should make. */
  int rangesFor(long bytes, int least) {
    return (int) Math.min(Math.max(least, bytes / rangeBytes), Borders.MOST_RANGES);
  }
}
