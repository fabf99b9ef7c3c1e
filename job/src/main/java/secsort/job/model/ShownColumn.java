package secsort.job.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.columns.types.Field;
import secsort.columns.window.WindowFunction;

/**
 * One of the result's columns after the key.
 *
 * @param function null for an ordinary one
 * @param cell the place in an entry's value of the cell that it shows, its own or a neighbour's;
 *     else -1
 */
public record ShownColumn(Field field, @Nullable WindowFunction function, int cell) {

  /** Those of a job whose entries have a cell for each of the stored fields. */
  public static List<ShownColumn> of(Job job, List<Field> stored) {
    ValueColumns value = job.valueColumns();
    int wholeRows = 0;
    for (Column column : value.ordinary()) {
      wholeRows += column.name().equals(Column.ALL) ? 1 : 0;
    }
    int ordinaryCells = stored.size() - value.hidden().size();
    int widthOfAll = (ordinaryCells - value.ordinary().size() + wholeRows) / Math.max(1, wholeRows);
    List<ShownColumn> shown = new ArrayList<>();
    int cell = 0;
    for (int item = 0; item < value.items().size(); item++) {
      WindowColumn window = value.windows().get(item);
      Column typed = value.items().get(item);
      if (window != null) {
        int source = window.source() == null ? -1 : value.placeOf(window.source(), stored.size());
        Field field =
            window
                .function()
                .field(
                    source < 0 ? null : stored.get(source),
                    job.output().format() == OutputOptions.Format.PARQUET);
        shown.add(
            new ShownColumn(
                typed.alias().isEmpty() ? field : field.named(typed.alias()),
                window.function(),
                source));
      } else {
        for (int left = typed.name().equals(Column.ALL) ? widthOfAll : 1;
            left > 0;
            left--, cell++) {
          shown.add(new ShownColumn(stored.get(cell), null, cell));
        }
      }
    }
    return value.items().isEmpty() ? List.of(new ShownColumn(stored.get(0), null, 0)) : shown;
  }
}
