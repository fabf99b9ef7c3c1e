package secsort.base.report;

/**
 * What a mapper can hold of its input. A job holds several copies of a row, so little memory lowers
 * the limits.
 *
 * @param heapMiB what a mapper and a reducer have at least
 * @param windowMiB what a mapper has beside its heap for zstd's window; 0 if no input is known to
 *     need any
 */
public record ReadLimits(long heapMiB, long windowMiB) {
  /**
   * The largest window of zstd's usual levels. One such fits in what a JVM is allowed beside its
   * heap.
   */
  public static final long USUAL_WINDOW_MIB = 8;

  public static final int LONGEST_ROW = 16 << 20;

  /** Read, parsed, decoded, encoded, buffered and written, each time with room to grow. */
  public static final int COPIES = 16;

  /** For a mapper that is run by hand with its default heap, or with less at its user's risk. */
  public static final ReadLimits BY_HAND = byHand(COPIES * (LONGEST_ROW >> 20));

  /** Ends the words on a limit that more memory lifts. */
  public static final String MORE_MEMORY = " (more --memory raises it)";

  private static final int MOST_MIB = 512;
  private static final int ROWS_HELD_PER_MIB = 16_384;
  private static final int TYPED_COLUMNS_PER_MIB = 16;

  /** Those of a mapper with that heap, whose other memory is its user's concern. */
  public static ReadLimits byHand(long heapMiB) {
    return new ReadLimits(heapMiB, heapMiB / 2);
  }

  /** In bytes. */
  public long largestWindow() {
    return Math.max(USUAL_WINDOW_MIB, windowMiB) << 20;
  }

  /** In bytes. */
  public int longestRow() {
    return Math.min(LONGEST_ROW, mebibytes(heapMiB / COPIES));
  }

  /** The bytes that a row's key, sort cells and value may have together. */
  public int longestEntry() {
    return mebibytes(2 * (heapMiB / COPIES));
  }

  /** The bytes of a header, with any titles above it. */
  public int longestHeader() {
    return mebibytes(heapMiB / COPIES) / 4;
  }

  /** So many of the shortest rows fill what the heap has for those that a step holds. */
  public long mostRowsHeld() {
    return heapMiB * ROWS_HELD_PER_MIB;
  }

  public int mostColumns() {
    return longestHeader() / 16;
  }

  /**
   * Refuses a long footer of a typed file, which takes some ten times its length once it is parsed.
   */
  public void requireShortFooter(long length) {
    int most = mebibytes(heapMiB / COPIES);
    if (length > most) {
      long mebibytes = (length >> 20) + 1;
      throw new Failure(
              Status.OVER_LIMIT,
              "its footer or header is over the limit of "
                  + (most >> 20)
                  + " MiB"
                  + MORE_MEMORY
                  + ". Or have the file written with fewer row groups or columns.")
          .needing(mebibytes > MOST_MIB ? 0 : COPIES * mebibytes);
    }
  }

  /**
   * Refuses too many columns to read from a typed input, or to write to Parquet. Each part of a
   * nested one counts.
   */
  public void requireFewTypedColumns(int leaves) {
    long most = TYPED_COLUMNS_PER_MIB * heapMiB;
    if (leaves > most) {
      throw new Failure(
              Status.OVER_LIMIT,
              "the job's "
                  + Printable.counted(leaves, "column")
                  + " are over the limit of "
                  + Printable.counted(most, "column")
                  + " with types"
                  + MORE_MEMORY
                  + ". Or name fewer with --value.")
          .needing(leaves / TYPED_COLUMNS_PER_MIB + 1L);
    }
  }

  private static int mebibytes(long count) {
    return (int) Math.max(1, Math.min(count, MOST_MIB)) << 20;
  }

  /** The limit on a row, as a message names it. */
  public String describeRowLimit() {
    return "the limit of "
        + (longestRow() >> 20)
        + " MiB a row"
        + (longestRow() < LONGEST_ROW ? " (more --memory raises it, up to 16 MiB)" : "");
  }

  /** That of the failure for a row over its limit. */
  public Status statusOfLongRow() {
    return longestRow() < LONGEST_ROW ? Status.OVER_LIMIT : Status.BAD_DATA;
  }
}
