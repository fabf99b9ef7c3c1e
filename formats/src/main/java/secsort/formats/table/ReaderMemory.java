package secsort.formats.table;

import secsort.base.report.Failure;

/**
 * The heap of one split's readers. Each holder says how much it is about to take, before it does.
 */
public interface ReaderMemory {
  /** Fails if there is no room for so many more bytes. Fewer than 0 are given back. */
  void take(long bytes);

  /** The most bytes that a cell may have. */
  int longestCell();

  /** The failure of the cell that is being read, which has more. */
  Failure longCell();

  /** Makes room for so many bytes of long cells, which may be of one row, or each of another. */
  void holdLongCells(long bytes);
}
