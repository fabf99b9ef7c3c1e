package secsort.core.task;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.report.Count;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Report;

/**
 * Notices a job that read its input, but most likely not as the user meant. Only the whole input
 * can show that.
 */
public final class InputVerdict {
  private InputVerdict() {}

  /**
   * The failure of a job whose rows were all bad, or more of them than {@code mostBad}; null for
   * any other.
   */
  public static @Nullable Failure objection(Report report, long mostBad) {
    long bad = report.get(Count.BAD_ROWS);
    Report.Example first = report.firstExample(Count.BAD_ROWS);
    if (first != null && bad > mostBad) {
      return Failure.badData(
          first.place(),
          first.text()
              + " That is the first of "
              + Printable.counted(bad, "bad row")
              + ", and --max-bad-rows allows "
              + mostBad
              + ".");
    }
    if (first == null || bad < report.get(Count.ROWS_READ)) {
      return null;
    }
    return Failure.badData(
        first.place(), first.text() + " Every row is bad, so --skip-bad-rows would leave nothing.");
  }

  public static List<String> warnings(Report report) {
    String cure = " was empty in every row. If the columns are split wrongly, give --delimiter.";
    if (report.get(Count.ROWS_READ) == 0) {
      return List.of("warning: the input has no rows.");
    }
    if (report.get(Count.BATCHES_WITH_SORT_CELLS) == 0) {
      return List.of("warning: the first sort cell" + cure);
    }
    return report.get(Count.BATCHES_WITH_VALUES) == 0
        ? List.of("warning: the value" + cure)
        : List.of();
  }
}
