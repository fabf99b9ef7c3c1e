package secsort.core;

/** What tasks count. Under Hadoop these are the counters of the group "secsort". */
public enum Count {
  /** Rows of data: no header, title or blank line. */
  ROWS_READ,
  ROWS_WITHOUT_KEY,
  ROWS_WITHOUT_VALUE,
  BAD_ROWS,
  /** By {@code --limit} or {@code --distinct}. */
  ROWS_CUT,
  TITLE_ROWS,
  REPEATED_HEADERS,
  WIDE_ROWS,
  ROWS_WITH_QUOTES,
  BUFFERS_FLUSHED,
  GROUPS,
  VALUES_WRITTEN
}
