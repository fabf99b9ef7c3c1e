package secsort.reducer.merge;

import secsort.core.bytes.Bytes;
import secsort.core.report.Count;
import secsort.core.report.Printable;
import secsort.core.report.Report;
import secsort.core.shuffle.FieldOrder;
import secsort.core.shuffle.FieldText;
import secsort.core.shuffle.ValueFilter;
import secsort.reducer.output.ResultWriter;

/** Takes each group's entries in their final order: cuts them, counts them and has them printed. */
public final class Groups {
  private final FieldOrder order;
  private final ValueFilter filter;
  private final ResultWriter result;
  private final Report report;
  private final Bytes key = new Bytes();
  private long size;

  public Groups(FieldOrder order, ValueFilter filter, ResultWriter result, Report report) {
    this.order = order;
    this.filter = filter;
    this.result = result;
    this.report = report;
  }

  boolean isCurrent(byte[] bytes, int from, int to) {
    return key.matches(bytes, from, to);
  }

  public void start(byte[] bytes, int from, int to) {
    key.set(bytes, from, to);
    filter.startGroup();
  }

  /** Hot. */
  public void add(byte[] entry, int from, int to) {
    int value = order.valueStart(entry, from, to);
    if (filter.isActive() && !filter.keeps(entry, value, to)) {
      report.add(Count.ROWS_CUT, 1);
    } else {
      result.value(key, size++ == 0, entry, value, to);
    }
  }

  /** Ends the current group, if there is one. */
  void end() {
    if (size == 0) {
      return;
    }
    result.endGroup();
    report.add(Count.GROUPS, 1);
    report.add(Count.VALUES_WRITTEN, size);
    if (size > report.largest().size()) {
      report.offerLargest(
          new Report.Group(
              Printable.quoted(FieldText.display(key.array(), 0, key.length())), size));
    }
    size = 0;
  }
}
