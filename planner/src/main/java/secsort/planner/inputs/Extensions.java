package secsort.planner.inputs;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a file's name says of its kind. */
final class Extensions {
  private static final Pattern LAST =
      Pattern.compile("(?is).+?\\.(\\p{Alpha}\\w*)(\\.(gz|bz2|zst|xz|lz4|snappy|deflate))?");

  private Extensions() {}

  /** In lower case, and without a codec's if another stands before it; empty if it has none. */
  static String of(String path) {
    Matcher name = LAST.matcher(path.substring(path.lastIndexOf('/') + 1));
    return name.matches() ? name.group(1).toLowerCase(Locale.ROOT) : "";
  }
}
