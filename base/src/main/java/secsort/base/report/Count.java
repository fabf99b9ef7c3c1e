package secsort.base.report;

/** What tasks count. Under Hadoop these are the counters of the group "secsort". */
public enum Count {
  /** Rows of data: no header, title or blank line. */
  ROWS_READ,

  BAD_ROWS,
  /** By {@code --where}, of those that were read. */
  ROWS_FILTERED,
  /**
   * Those of the files, row groups and stripes that were not read, since {@code --where} could keep
   * none of their rows.
   */
  BYTES_SKIPPED,
  /** As {@link #ROWS_READ}, of the second input. */
  OTHER_ROWS_READ,
  /** Those of {@link #BAD_ROWS} that are the second input's. */
  OTHER_BAD_ROWS,
  /** The second input's rows that came out of the sort. */
  OTHER_ROWS_SORTED,
  /** The main input's rows that found no row of the second. */
  ROWS_UNMATCHED,
  /** By {@code --limit} or {@code --distinct}. */
  ROWS_CUT,
  /** By {@code --changes}. */
  ROWS_UNCHANGED,
  /** By {@code --min-rows}. */
  ROWS_IN_SMALL_GROUPS,
  /** By {@code --last}. */
  ROWS_NOT_LAST,
  /** By {@code --omit}. */
  ROWS_OMITTED,
  /** Those of each group but one, under {@code --summary}. */
  ROWS_SUMMARIZED,
  /**
   * Batches in which some row had a first sort cell, or a value. Only whether there were any
   * matters.
   */
  BATCHES_WITH_SORT_CELLS,
  BATCHES_WITH_VALUES,
  /** Passed over under {@code --comment}. */
  COMMENT_LINES,
  TITLE_ROWS,
  REPEATED_HEADERS,
  /** Repeated headers that could have been data, since only text is sorted. */
  HEADERS_LIKE_ROW,
  /** Data that equals the header. */
  ROWS_LIKE_HEADER,

  /** Sort cells that the quick loops left to the general parser. */
  UNUSUAL_CELLS,
  BUFFERS_FLUSHED,

  /** Cells of csv that got an apostrophe, lest a spreadsheet run them. */
  FORMULAS,
  GROUPS,
  VALUES_WRITTEN
}
