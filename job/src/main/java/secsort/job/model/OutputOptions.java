package secsort.job.model;

import java.util.List;
import secsort.base.report.Failure;
import secsort.base.report.Printable;
import secsort.columns.types.FieldIndex;

/**
 * How the job prints its result.
 *
 * @param folderColumns how many of the key's first columns name the folders of its files
 * @param pathColumns the partition columns, {@link FieldIndex#fold folded}, that the output's own
 *     path gives with the inputs' value
 */
public record OutputOptions(
    Format format,
    String join,
    String joinColumns,
    boolean keepFormulas,
    boolean collect,
    int folderColumns,
    List<String> pathColumns) {

  /** The result's shape. */
  public enum Format {
    LIST,
    ROWS,
    JSONL,
    RAW,
    CSV,
    OBJECTS,
    PARQUET;

    /** Whether its columns have names and types, and are whole rows unless the job names some. */
    public boolean isTable() {
      return this == OBJECTS || this == PARQUET;
    }

    /** Whether each part begins with the input's names, if it has any. */
    public boolean hasHeader() {
      return this == RAW || this == CSV;
    }
  }

  /** Refuses joins that could not be split back. */
  public OutputOptions {
    requireSplittable("--join", join);
    requireSplittable("--join-columns", joinColumns);
    if (collect && !format.isTable()) {
      throw Failure.wrongCall(
          "--collect is for --format parquet or objects. --format list and jsonl have a line for"
              + " each group by themselves.");
    }
  }

  /** Whether whole rows leave that partition column out, since the output's path has it. */
  public boolean isInPath(String column) {
    return pathColumns.contains(FieldIndex.fold(column));
  }

  OutputOptions withPathColumns(List<String> columns) {
    return new OutputOptions(
        format, join, joinColumns, keepFormulas, collect, folderColumns, columns);
  }

  public boolean isPartitioned() {
    return folderColumns > 0;
  }

  void requireDistinctJoins() {
    if (format == Format.LIST && mark(join) == mark(joinColumns)) {
      throw Failure.wrongCall(
          "--join and --join-columns both rest on "
              + Printable.quoted(Character.toString(mark(join)))
              + ", so the list could not be split back. Give one of them another character.");
    }
  }

  /** The character by which a join is found again, and which values therefore escape. */
  public static int mark(String join) {
    for (int i = 0; i < join.length(); i++) {
      if (join.charAt(i) != ' ' && join.charAt(i) != '\t') {
        return join.codePointAt(i);
      }
    }
    return join.charAt(0);
  }

  private static void requireSplittable(String option, String join) {
    if (join.isEmpty()
        || join.contains("\n")
        || join.contains("\r")
        || mark(join) == '\\'
        || Character.isLetterOrDigit(mark(join))) {
      throw Failure.wrongCall(
          option
              + " "
              + Printable.quoted(join)
              + " could not be split back. Start it with punctuation other than a backslash, or"
              + " use blanks alone; for one value a line use --format rows.");
    }
  }
}
