package secsort.plugin;

/**
 * Where reducers write under the launcher: straight into the result's folder, since Hadoop's commit
 * would be one more copy on an object store. A later attempt has a name of its own, and the
 * launcher renames it if it is the one that counts.
 */
public final class AttemptFiles {
  /** The setting that turns this on. */
  public static final String SETTING = "secsort.parts.uncommitted";

  /** What a later attempt's file starts with. */
  public static final String LATER = "_later-";

  private AttemptFiles() {}

  /** The file in which the attempt with that id writes that part. */
  public static String name(String part, String attempt) {
    return attempt.endsWith("_0") ? part : LATER + attempt;
  }
}
