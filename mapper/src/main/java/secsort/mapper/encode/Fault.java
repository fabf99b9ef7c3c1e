package secsort.mapper.encode;

/** Why a row gives no entry. */
enum Fault {
  TOO_NARROW,
  TOO_WIDE,
  WRONG_TYPE,
  NUMBER_TOO_LONG,
  HEADER
}
