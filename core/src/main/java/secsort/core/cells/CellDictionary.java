package secsort.core.cells;

/** One of a file's dictionaries, known by its identity. Equal codes in it mean equal cells. */
public final class CellDictionary {
  /** The code of a null. An entry's code is its index and one. */
  public static final int NULL = 0;

  private final int entries;

  public CellDictionary(int entries) {
    this.entries = entries;
  }

  public int codes() {
    return entries + 1;
  }
}
