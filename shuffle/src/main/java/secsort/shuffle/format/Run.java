package secsort.shuffle.format;

import secsort.base.bytes.Bytes;

/**
 * Some of one key's entries, in order. Its source reuses it, and the arrays behind it, for the next
 * one.
 */
public final class Run {
  /** The weight of a run in a line. A merge holds about one for every buffer. */
  public static final int USUAL_BYTES = 8 * 1024;

  /** In {@link secsort.columns.cells.CellText}. */
  public final Bytes key = new Bytes();

  public Entries entries = new Entries();
  public int from;
  public int to;

  /** How many more rows it stands for, which {@code --limit} or {@code --distinct} has cut. */
  public long cut;
}
