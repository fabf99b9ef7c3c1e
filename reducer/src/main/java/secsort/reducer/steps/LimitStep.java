package secsort.reducer.steps;

import secsort.base.report.Count;
import secsort.base.report.Report;
import secsort.columns.batch.OrderedBatch;

/**
 * {@code --limit}: keeps each group's first rows, and under {@code --with-ties} those that tie with
 * the last of them.
 */
final class LimitStep extends FilterStep {
  private final long limit;
  private final boolean withTies;
  private long left;
  private long lastPeers;

  LimitStep(long limit, boolean withTies, Step next, Report report) {
    super(Count.ROWS_CUT, next, report);
    this.limit = limit;
    this.withTies = withTies;
  }

  @Override
  void select(OrderedBatch batch) {
    long[] peers = batch.peers.longs();
    for (int group = 0; group < batch.groups(); group++) {
      left = batch.isNew(group) ? limit : left;
      int start = batch.start(group);
      int end = start + (int) Math.min(batch.end(group) - start, left);
      left -= end - start;
      if (withTies && end > start) {
        lastPeers = peers[end - 1];
      }
      while (withTies && end < batch.end(group) && peers[end] == lastPeers) {
        end++;
      }
      keep(start, end);
    }
  }
}
