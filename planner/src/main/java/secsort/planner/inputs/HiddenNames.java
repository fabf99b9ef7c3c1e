package secsort.planner.inputs;

import secsort.planner.files.Entry;

/**
 * The entries that are no part of a folder's data, by the conventions of Hadoop, Hive and Spark.
 */
final class HiddenNames {
  private static final String MARKS =
      "_(SUCCESS|(spark_|common_)?metadata|(started|committed)_(vacuum)?\\d+)";

  private HiddenNames() {}

  /** A partition column's name may start with an underscore. */
  static boolean isHidden(String name, boolean isFolder) {
    return name.startsWith(".")
        || (name.startsWith("_") && !(isFolder && name.contains("=")))
        || name.endsWith("._COPYING_");
  }

  /**
   * Whether what lies in a folder of that name is no part of a table around it, as a log is none.
   */
  static boolean endsTable(String folder) {
    return isHidden(folder, true) && !folder.contains("=");
  }

  static boolean isHidden(Entry entry) {
    return isHidden(entry.name(), entry.isFolder());
  }

  /** Whether the path leads to or through what a writer keeps beside a table's data. */
  static boolean isWritersOwn(String path) {
    return path.contains("_")
        && path.matches(
            "(?s)(.*/)?("
                + MARKS
                + "/?|[^/]*\\._COPYING_|_(temporary|delta_log|change_data|spark_metadata)(/.*)?)");
  }

  /**
   * Whether it is a file with bytes that only an underscore hides, and that no writer keeps for
   * itself.
   */
  static boolean mayBeUsersFile(Entry hidden) {
    return !hidden.isFolder()
        && hidden.name().startsWith("_")
        && mayHoldRows(hidden)
        && !isWritersOwn(hidden.name())
        && !hidden.name().matches("(?s)_(task_)?tmp\\.(\\d|-ext).*");
  }

  /** Whether a hidden entry may hold rows, unlike the marks that stand beside an empty result. */
  static boolean mayHoldRows(Entry hidden) {
    return !hidden.name().startsWith(".")
        && (hidden.isFolder() || hidden.file().length() > 0)
        && !hidden.name().matches(MARKS + "|_logs");
  }
}
