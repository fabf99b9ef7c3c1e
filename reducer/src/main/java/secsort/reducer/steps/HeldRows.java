package secsort.reducer.steps;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import secsort.base.bytes.MemoryPool;
import secsort.base.report.Failure;
import secsort.base.report.Status;
import secsort.columns.batch.OrderedBatch;

/** Rows of one group that a step holds back, within what the pool has. */
final class HeldRows {
  private final String option;
  private final MemoryPool.Claim claim;
  private final Deque<OrderedBatch> batches = new ArrayDeque<>();
  private long rows;
  private long bytes;

  HeldRows(String option, MemoryPool pool) {
    this.option = option;
    this.claim = pool.newClaim();
  }

  long size() {
    return rows;
  }

  /** Copies some rows of a group. */
  void add(OrderedBatch batch, int group, int from, int to) {
    if (from == to) {
      return;
    }
    OrderedBatch copy = batch.copy(group, from, to);
    batches.add(copy);
    rows += copy.rows();
    bytes += copy.retainedBytes();
    if (!claim.growTo(bytes)) {
      throw new Failure(
          Status.BAD_DATA,
          "the rows that "
              + option
              + " holds of a group are over the limit for this --memory. Raise that, or give a"
              + " lower number or fewer columns.");
    }
  }

  /** Forgets all but the last so many. */
  void keepLast(long count) {
    while (rows > count) {
      OrderedBatch first = batches.remove();
      int dropped = (int) Math.min(first.rows(), rows - count);
      rows -= dropped;
      bytes -= first.retainedBytes();
      if (dropped < first.rows()) {
        first.slice(dropped, first.rows());
        batches.push(first);
        bytes += first.retainedBytes();
      }
    }
    if (rows == 0) {
      claim.release();
    }
  }

  /** Has the step that holds them hand them on. */
  void releaseBy(FilterStep step) throws IOException {
    while (!batches.isEmpty()) {
      step.release(batches.remove());
    }
    rows = 0;
    bytes = 0;
    claim.release();
  }
}
