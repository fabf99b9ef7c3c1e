package secsort.shuffle.format;

/**
 * In a job with a second input, the first cell of each value tells which input the row is of. A row
 * of the second has the {@link EntryFormat#addLeast least} for each sort cell but its time, so it
 * comes before the main rows that it may be joined to.
 */
public final class JoinTags {
  /**
   * Under {@code --asof} the row's place in its input follows, so that of rows with one time the
   * last comes last.
   */
  public static final byte SECOND = '0';

  public static final byte MAIN = '1';

  /** Those of a main row's tag, with the border after it. */
  public static final int MAIN_BYTES = 2;

  private JoinTags() {}
}
