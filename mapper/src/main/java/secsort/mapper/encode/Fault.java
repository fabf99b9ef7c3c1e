package secsort.mapper.encode;

/** Why a row gives no entry. */
enum Fault {
  TOO_NARROW,
  TOO_WIDE,
  WRONG_TYPE,
  /** A cell does not fit the type that {@code --type} gives its column. */
  MISFIT,
  /** A second input's key is no value of the type that the main input's has. */
  OTHER_KEY,
  /** A typed cell has bytes that a text format cannot print. */
  NOT_TEXT,
  /** A key that is cut to a period has a time of day alone. */
  NO_DATE,
  /** A cell that is compared with a time of day has a date. */
  HAS_DATE,
  NUMBER_TOO_LONG,
  HEADER,
  /**
   * A condition such as {@code a=1} or {@code a<1} does not hold. That is no fault of the row's.
   */
  UNMATCHED,
  /** A negated condition names it. */
  EXCLUDED;

  boolean isFiltered() {
    return this == UNMATCHED || this == EXCLUDED;
  }
}
