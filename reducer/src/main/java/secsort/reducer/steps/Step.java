package secsort.reducer.steps;

import java.io.IOException;
import secsort.columns.batch.OrderedBatch;

/**
 * Takes ordered batches, and hands on to the next step what it makes of them. Each thread needs its
 * own.
 */
public interface Step {
  /** The batch has rows. The step may change it, and must copy what it keeps. */
  void add(OrderedBatch batch) throws IOException;

  /** Ends the last group, and has all rows written. More groups may follow. */
  void flush() throws IOException;
}
