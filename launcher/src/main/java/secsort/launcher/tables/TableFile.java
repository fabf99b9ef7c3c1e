package secsort.launcher.tables;

import java.util.List;
import secsort.formats.table.Split;

/**
 * What the footer of one typed input says for a job.
 *
 * @param shape its place among the {@link TableLayout#shapes}
 */
public record TableFile(int shape, long rows, List<Split> splits) {
  static final TableFile EMPTY = new TableFile(0, 0, List.of());
}
