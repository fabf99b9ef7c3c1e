package secsort.job.model;

import org.jspecify.annotations.Nullable;
import secsort.base.report.NamedFields;

/**
 * What the input settles about a job: how it is read, and the result's columns. The launcher binds
 * a job once, for all tasks.
 *
 * @param layout null unless the input is text that has rows
 * @param table null unless the input is typed
 */
public record Binding(@Nullable Layout layout, @Nullable TableLayout table, ResultColumns result) {
  /** That of a job whose input has shown no row. */
  public static Binding ofNoRows(Job job) {
    return new Binding(null, null, ResultColumns.of(job));
  }

  public void addTo(NamedFields fields) {
    fields.add("result", result.toFields()).add("table", table == null ? null : table.toFields());
    if (layout != null) {
      layout.addTo(fields);
    }
  }

  /** The reverse of {@link #addTo}. */
  public static Binding of(NamedFields fields) {
    return new Binding(
        fields.has("format") ? Layout.of(fields) : null,
        fields.has("table") ? TableLayout.of(fields.inner("table")) : null,
        ResultColumns.of(fields.inner("result")));
  }
}
