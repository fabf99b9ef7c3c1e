package secsort.formats.table;

/**
 * One row group, as far as a job needs it.
 *
 * @param weight about the bytes of those columns once they are decoded
 * @param extents the start and the length of each stretch of the file that holds them
 * @param chunks what {@link RowGroupReader} needs to know of them, as one word
 */
@SuppressWarnings("ArrayRecordComponent") // A job may have a million of these numbers.
public record Split(long firstRow, long rows, long weight, long[] extents, String chunks) {}
