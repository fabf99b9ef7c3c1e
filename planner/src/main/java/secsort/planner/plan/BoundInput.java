package secsort.planner.plan;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secsort.job.model.Binding;
import secsort.job.model.Column;
import secsort.job.model.Job;
import secsort.job.model.Layout;
import secsort.job.model.TableLayout;
import secsort.mapper.encode.Header;
import secsort.planner.tables.TableInputs;

/**
 * A job that is bound to the files of one input.
 *
 * @param tables null unless they are typed
 * @param skipped the places among them of those that are not read, since none of their rows can
 *     pass {@code --where}
 */
public record BoundInput(
    Job job, Binding binding, @Nullable TableInputs tables, Set<Integer> skipped) {
  /** The names that its header has, or of the typed columns that the job reads. */
  Header names() {
    TableLayout table = binding.table();
    Layout layout = binding.layout();
    return new Header(
        table != null
            ? table.sources().stream().map(source -> source.field().name()).toList()
            : layout != null ? layout.header() : List.of());
  }

  /** Whether it reads a typed column of that name which has dates or times. */
  boolean hasTimesIn(Column column) {
    TableLayout table = binding.table();
    List<Integer> places =
        table == null
            ? List.of()
            : Stream.concat(table.key().stream(), table.sort().stream()).toList();
    List<Column> named = job.columns();
    return IntStream.range(0, places.size())
        .anyMatch(
            i ->
                Column.withoutType(named.get(i).toString()).equals(column.toString())
                    && requireNonNull(table)
                        .sources()
                        .get(places.get(i))
                        .field()
                        .type()
                        .isTemporal());
  }
}
