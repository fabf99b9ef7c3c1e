package secsort.reducer.steps;

import java.io.IOException;
import secsort.base.report.Count;
import secsort.base.report.Report;
import secsort.columns.batch.OrderedBatch;
import secsort.reducer.output.ResultWriter;

/** The last step, which counts what the writer gets. */
record WriteStep(ResultWriter writer, Report report) implements Step {
  @Override
  public void add(OrderedBatch batch) throws IOException {
    report.add(Count.GROUPS, batch.groups() - (batch.continues() ? 1L : 0));
    report.add(Count.VALUES_WRITTEN, batch.rows());
    writer.write(batch, 0, batch.groups());
  }

  @Override
  public void flush() throws IOException {
    writer.flush();
  }
}
