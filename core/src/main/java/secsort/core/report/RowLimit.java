package secsort.core.report;

/** How long a row may be. A job holds several copies of one, so little memory lowers the limit. */
public final class RowLimit {
  public static final int HIGHEST = 16 << 20;

  /** Read, decoded, encoded, buffered and written, each time with room to grow. */
  private static final int COPIES = 12;

  private RowLimit() {}

  /** The limit in bytes for a mapper with so much heap. */
  public static int within(long heapMiB) {
    return (int) Math.min(HIGHEST, Math.max(1, heapMiB / COPIES) << 20);
  }

  /** The limit, as a message names it. */
  public static String describe(int limit) {
    return "the limit of "
        + (limit >> 20)
        + " MiB a row"
        + (limit < HIGHEST ? " (more --memory raises it, up to 16 MiB)" : "");
  }
}
