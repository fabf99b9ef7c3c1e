package secsort.planner.tables;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.formats.table.PartitionValue;
import secsort.formats.table.Split;
import secsort.formats.table.TableFooter;

/**
 * What the footer of one typed input says for a job.
 *
 * @param shape its place among the {@link TableLayout#shapes}
 * @param extent as in {@link TableFooter#extent}
 */
public record TableFile(
    int shape,
    long extent,
    List<Split> splits,
    TableFooter.@Nullable SyncMarkers markers,
    List<PartitionValue> cells) {
  static final TableFile EMPTY = new TableFile(0, 0, List.of(), null, List.of());

  /** About the bytes of the job's columns, once they are decoded. */
  long weight() {
    return markers != null ? extent : splits.stream().mapToLong(Split::weight).sum();
  }
}
