package secsort.job.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.base.report.NamedFields;

/**
 * What the input settles about a job: how it is read, and the result's columns. The launcher binds
 * a job once, for all tasks.
 *
 * @param layout null unless the input is text that has rows
 * @param table null unless the input is typed
 * @param second null unless the job has a second input
 */
public record Binding(
    @Nullable Layout layout,
    @Nullable TableLayout table,
    ResultColumns result,
    @Nullable Second second) {
  /**
   * A job's second input.
   *
   * @param firstRank that of its first file. Its files follow those of the main input
   * @param arguments those of its {@link Join#secondJob}
   */
  public record Second(int firstRank, List<String> arguments, Binding binding) {}

  public Binding(@Nullable Layout layout, @Nullable TableLayout table, ResultColumns result) {
    this(layout, table, result, null);
  }

  /** That of the input which has the file of that rank. */
  public Binding ofRank(int rank) {
    return second != null && rank >= second.firstRank ? second.binding : this;
  }

  /** That of a job whose input has shown no row. */
  public static Binding ofNoRows(Job job) {
    return new Binding(null, null, ResultColumns.of(job));
  }

  public void addTo(NamedFields fields) {
    fields.add("result", result.toFields()).add("table", table == null ? null : table.toFields());
    if (layout != null) {
      layout.addTo(fields);
    }
    if (second != null) {
      NamedFields own =
          new NamedFields().add("firstRank", second.firstRank).addAll("job", second.arguments);
      second.binding.addTo(own);
      fields.add("second", own);
    }
  }

  /** The reverse of {@link #addTo}. */
  public static Binding of(NamedFields fields) {
    NamedFields own = fields.has("second") ? fields.inner("second") : null;
    return new Binding(
        fields.has("format") ? Layout.of(fields) : null,
        fields.has("table") ? TableLayout.of(fields.inner("table")) : null,
        ResultColumns.of(fields.inner("result")),
        own == null ? null : new Second(own.smallNumber("firstRank"), own.all("job"), of(own)));
  }
}
