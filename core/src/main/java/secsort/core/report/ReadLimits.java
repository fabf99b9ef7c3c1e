package secsort.core.report;

/**
 * What a mapper can hold of its input. A job holds several copies of a row, so little memory lowers
 * the limit.
 *
 * @param longestRow in bytes
 * @param memoryMiB that of {@code --memory}
 */
public record ReadLimits(int longestRow, long memoryMiB) {
  public static final int LONGEST_ROW = 16 << 20;

  /** For a mapper that is run by hand, whose heap is the user's business. */
  public static final ReadLimits HIGHEST = new ReadLimits(LONGEST_ROW, Integer.MAX_VALUE);

  /** Read, decoded, encoded, buffered and written, each time with room to grow. */
  private static final int COPIES = 12;

  /** The limits for a mapper with so much heap. */
  public static ReadLimits within(long heapMiB, long memoryMiB) {
    return new ReadLimits(
        (int) Math.min(LONGEST_ROW, Math.max(1, heapMiB / COPIES) << 20), memoryMiB);
  }

  /** The limit on a row, as a message names it. */
  public String describeRowLimit() {
    return "the limit of "
        + (longestRow >> 20)
        + " MiB a row"
        + (longestRow < LONGEST_ROW ? " (more --memory raises it, up to 16 MiB)" : "");
  }
}
