package secsort.formats.table;

/**
 * A row group or a stripe, as far as a job needs it.
 *
 * @param weight about the bytes of those columns once they are decoded
 * @param extents the start and the length of each stretch of the file that holds them
 * @param plan what the {@link SplitReader} needs to know of them, as one word
 * @param deletedRows as {@link DeletedRows#wordOf} gives them
 */
@SuppressWarnings("ArrayRecordComponent") // A job may have a million of these numbers.
public record Split(
    long firstRow, long rows, long weight, long[] extents, String plan, String deletedRows) {
  public Split(long firstRow, long rows, long weight, long[] extents, String plan) {
    this(firstRow, rows, weight, extents, plan, "");
  }
}
