package secsort.shuffle.format;

import java.util.List;
import secsort.job.model.Column;
import secsort.job.model.Job;
import secsort.job.model.SortColumn;
import secsort.job.model.ValueColumns;

/**
 * What a job's entries consist of. Their bytes, their shuffle lines and the sorters' flags all
 * follow from this.
 */
public final class EntryShape {
  /** By sort cell: whether it is a number or a date. */
  final boolean[] numeric;

  /** By sort cell: 1 if it sorts downwards, else 0. */
  final int[] minus;

  /**
   * By sort cell: whether a flag in its line says if it is missing. One that is the whole value has
   * none, which keeps the commonest lines plain.
   */
  final boolean[] flagged;

  /** Whether the one sort cell also gives the value, so that a line has no field for that. */
  final boolean lone;

  public EntryShape(Job job) {
    List<SortColumn> sort = job.sort();
    numeric = new boolean[sort.size()];
    minus = new int[sort.size()];
    flagged = new boolean[sort.size()];
    for (int i = 0; i < sort.size(); i++) {
      numeric[i] = sort.get(i).type().isNumeric();
      minus[i] = sort.get(i).descending() ? 1 : 0;
      flagged[i] = !job.isWholeValue(sort.get(i)) && !aggregatesOnly(sort.get(i), job);
    }
    lone = job.hasLoneSortCell();
  }

  /**
   * Whether the job sums up that column and no other. Its lines then sort as those of the column
   * alone do.
   */
  private static boolean aggregatesOnly(SortColumn step, Job job) {
    ValueColumns stored = job.valueColumns();
    boolean holds =
        job.windows().join() == null && (job.windows().summary() || !stored.derived().isEmpty());
    for (List<Column> columns : List.of(stored.ordinary(), stored.hidden())) {
      for (Column column : columns) {
        holds &= column.equals(step.column());
      }
    }
    return holds;
  }
}
