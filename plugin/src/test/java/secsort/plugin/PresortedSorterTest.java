package secsort.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.QuickSort;

class PresortedSorterTest {
  @Property(seed = "1", tries = 2000)
  void sortsAsHadoopsQuickSortDoes(
      @ForAll @Size(min = 3, max = 300) List<@IntRange(max = 9) Integer> values,
      @ForAll @IntRange(max = 30) int inOrder) {
    List<Integer> start = new ArrayList<>(values);
    start.subList(0, Math.min(inOrder, start.size())).sort(Collections.reverseOrder());
    Lines expected = new Lines(start);
    Lines actual = new Lines(start);

    new QuickSort().sort(expected, 1, start.size() - 1);
    new PresortedSorter().sort(actual, 1, start.size() - 1);

    assertThat(actual.values).isEqualTo(expected.values);
  }

  @Property(seed = "2", tries = 50)
  void comparesEachLineOnceIfTheyCameInOrder(@ForAll @Size(min = 1) List<Integer> values) {
    Lines lines = new Lines(values);
    lines.values.sort(Collections.reverseOrder());

    new PresortedSorter().sort(lines, 0, values.size());

    assertThat(lines.values).isSorted();
    assertThat(lines.comparisons).isEqualTo(values.size() - 1);
  }

  private static final class Lines implements IndexedSortable {
    private final List<Integer> values;
    private int comparisons;

    Lines(List<Integer> values) {
      this.values = new ArrayList<>(values);
    }

    @Override
    public int compare(int i, int j) {
      comparisons++;
      return values.get(i).compareTo(values.get(j));
    }

    @Override
    public void swap(int i, int j) {
      Collections.swap(values, i, j);
    }
  }
}
