package secsort.mapper.encode;

/** Why a row gives no entry. */
enum Fault {
  TOO_NARROW,
  TOO_WIDE,
  WRONG_TYPE,
  /** A cell does not fit the type that {@code --type} gives its column. */
  MISFIT,
  /** A typed cell has bytes that a text format cannot print. */
  NOT_TEXT,
  NUMBER_TOO_LONG,
  HEADER
}
