package secsort.launcher.inputs;

import secsort.launcher.files.Entry;

/**
 * The entries that are no part of a folder's data, by the conventions of Hadoop, Hive and Spark.
 */
final class HiddenNames {
  private HiddenNames() {}

  /** A partition column's name may start with an underscore. */
  static boolean isHidden(String name, boolean isFolder) {
    return name.startsWith(".")
        || (name.startsWith("_") && !(isFolder && name.contains("=")))
        || name.endsWith("._COPYING_");
  }

  static boolean isHidden(Entry entry) {
    return isHidden(entry.name(), entry.isFolder());
  }

  /** Whether a hidden entry may hold rows, unlike the marks that stand beside an empty result. */
  static boolean mayHoldRows(Entry hidden) {
    return !hidden.name().startsWith(".")
        && (hidden.isFolder() || hidden.file().length() > 0)
        && !hidden
            .name()
            .matches("_(SUCCESS|logs|(spark_|common_)?metadata|(started|committed)_.*)");
  }
}
