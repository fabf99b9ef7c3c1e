package secsort.plugin;

import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.QuickSort;

/**
 * Spares a map task the sorting of lines that the job's comparator finds in order already, as those
 * of one packed buffer are. Hadoop's QuickSort would compare each some twenty times.
 */
public final class PresortedSorter implements IndexedSorter {
  @Override
  public void sort(IndexedSortable lines, int from, int to) {
    sort(lines, from, to, () -> {});
  }

  @Override
  public void sort(IndexedSortable lines, int from, int to, Progressable progress) {
    // Hadoop's index grows downwards, so lines that came in order are in reverse.
    for (int i = from + 1; i < to; i++) {
      if (lines.compare(i - 1, i) < 0) {
        new QuickSort().sort(lines, from, to, progress);
        return;
      }
      progress.progress();
    }
    for (int low = from, high = to - 1; low < high; low++, high--) {
      lines.swap(low, high);
    }
  }
}
