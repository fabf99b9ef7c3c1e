package secsort.formats.table;

import secsort.core.report.Failure;

/**
 * The heap of one row group's readers. Each holder says how much it is about to take, before it
 * does.
 */
public interface ReaderMemory {
  /** Fails if there is no room for so many more bytes. Fewer than 0 are given back. */
  void take(long bytes);

  /** The most bytes that a cell may have. */
  int longestCell();

  /** The failure of the cell that is being read, which has more. */
  Failure longCell();
}
