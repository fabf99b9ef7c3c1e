package secsort.mapper.cells;

/** What came of reading a cell as a number or a date. */
public enum CellReading {
  READ,
  WRONG_TYPE,
  TOO_LONG
}
