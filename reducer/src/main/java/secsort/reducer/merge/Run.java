package secsort.reducer.merge;

import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.report.Failure;
import secsort.core.report.Status;
import secsort.core.shuffle.FieldOrder;
import secsort.core.shuffle.ShuffleLine;

/** A cursor over a copy of one shuffle line's entries. A plain line is a run of one. Hot. */
final class Run {
  private final FieldOrder order;
  private final OrderFaults faults;
  private final Bytes entries = new Bytes();
  private long line;
  private int start;
  private int end;
  private int next;
  private long prefix;

  Run(FieldOrder order, OrderFaults faults) {
    this.order = order;
    this.faults = faults;
  }

  /**
   * Starts over, at the first of the entries in {@code from..to}, which ends at {@code headEnd}.
   */
  void load(byte[] bytes, int from, int headEnd, int to, long lineNumber) {
    entries.set(bytes, from, to);
    line = lineNumber;
    start = 0;
    end = headEnd - from;
    next = end + 2;
    prefix = order.prefix(entries.array(), start, end, 0);
  }

  /** Moves to the next entry, and tells whether there was one. */
  boolean advance() {
    if (next >= entries.length()) {
      return false;
    }
    byte[] bytes = entries.array();
    int nextEnd = EightBytes.indexOf(bytes, next, entries.length(), ShuffleLine.NEXT_ENTRY);
    if (!order.isWellFormed(bytes, next, nextEnd)) {
      throw new Failure(
          Status.BAD_DATA,
          "line "
              + line
              + " of the reducer's input is no shuffle line of this job."
              + " Pass the rows through bin/mapper, with the same job options.");
    }
    long nextPrefix = order.prefix(bytes, next, nextEnd, 0);
    if (nextPrefix <= prefix && order.compare(bytes, start, end, bytes, next, nextEnd) > 0) {
      throw faults.outOfOrder(line, "its packed values run backwards");
    }
    start = next;
    end = nextEnd;
    next = nextEnd + 1;
    prefix = nextPrefix;
    return true;
  }

  byte[] bytes() {
    return entries.array();
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** Whether this run's entry comes before the other's in the result. */
  boolean precedes(Run other) {
    if (prefix != other.prefix) {
      return prefix < other.prefix;
    }
    return order.compare(bytes(), start, end, other.bytes(), other.start, other.end) < 0;
  }

  /** Compares the two runs' entries as the sorters would. */
  int compareAsSorters(Run other) {
    if (prefix != other.prefix) {
      return Long.compare(prefix, other.prefix);
    }
    return order.compareAsSorters(bytes(), start, end, other.bytes(), other.start, other.end);
  }
}
