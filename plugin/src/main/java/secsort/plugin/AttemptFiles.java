package secsort.plugin;

import org.jspecify.annotations.Nullable;

/**
 * Where reducers write under the launcher: straight into the result's folder, since Hadoop's commit
 * would be one more copy on an object store. A later attempt has a folder of its own there, whose
 * files the launcher moves up if it is the one that counts.
 */
public final class AttemptFiles {
  /** The setting that turns this on. */
  public static final String SETTING = "secsort.parts.uncommitted";

  /** What the name of a later attempt's folder starts with. */
  public static final String LATER = "_later-";

  private AttemptFiles() {}

  /**
   * The folder in the result in which the attempt with that id writes; null for the result itself.
   */
  public static @Nullable String folderOf(String attempt) {
    return attempt.endsWith("_0") ? null : LATER + attempt;
  }
}
