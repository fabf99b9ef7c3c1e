package secsort.launcher.inputs;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import secsort.launcher.files.Entry;
import secsort.launcher.files.LocalStorage;
import secsort.launcher.files.Storage;

/**
 * Expands a glob, name by name. A name that exists wins over its reading as a glob, and no wildcard
 * matches a hidden one.
 */
final class Globs {
  private static final Pattern ROOT = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:(//[^/]*)?/|/|");

  /** An escaped character or a class, in which braces and commas are plain. */
  private static final String PLAIN = "\\\\.|\\[[^\\]/]+]";

  /** The first match that has group 1 is a pair of braces with no other inside. */
  private static final Pattern BRACES =
      Pattern.compile("(?s)" + PLAIN + "|\\{((?:" + PLAIN + "|[^{}\\\\])*+)}");

  private static final Pattern COMMA = Pattern.compile("(?s)" + PLAIN + "|(,)");

  private final Storage storage;
  private final List<Entry> matches = new ArrayList<>();
  private @Nullable String unmatched;

  Globs(String glob, Storage storage) throws IOException {
    this.storage = storage;
    addChoices(glob, 0);
  }

  List<Entry> matches() {
    return matches;
  }

  /**
   * The first of the globs that its braces stand for which matches nothing; null if each matches.
   */
  @Nullable String unmatched() {
    return unmatched;
  }

  /** The braces before index {@code from} are part of a name. */
  private void addChoices(String glob, int from) throws IOException {
    MatchResult braces =
        BRACES
            .matcher(glob)
            .region(from, glob.length())
            .results()
            .filter(match -> match.group(1) != null)
            .findFirst()
            .orElse(null);
    if (braces == null) {
      List<Entry> found = expand(glob, storage);
      unmatched = found.isEmpty() && unmatched == null ? glob : unmatched;
      matches.addAll(found);
      return;
    }
    int nameEnd = (glob + "/").indexOf('/', braces.end());
    String name = glob.substring(glob.lastIndexOf('/', braces.start()) + 1, nameEnd);
    if (!name.contains("/")
        && expand(glob.substring(0, nameEnd), storage).stream()
            .anyMatch(entry -> entry.name().equals(name))) {
      addChoices(glob, nameEnd);
      return;
    }
    String choices = braces.group(1) + ",";
    int start = 0;
    for (Matcher comma = COMMA.matcher(choices); comma.find(); ) {
      if (comma.group(1) != null) {
        addChoices(
            glob.substring(0, braces.start())
                + choices.substring(start, comma.start())
                + glob.substring(braces.end()),
            from);
        start = comma.end();
      }
    }
  }

  /** Here braces are plain. */
  private static List<Entry> expand(String glob, Storage storage) throws IOException {
    Matcher root = ROOT.matcher(glob);
    String top =
        root.lookingAt() && (storage != LocalStorage.INSTANCE || glob.startsWith("/"))
            ? root.group()
            : "";
    // Only the folder above the first wildcard has to be there, or to be allowed.
    String[] names = glob.substring(top.length()).split("/+", 0);
    int plain = 0;
    while (plain < names.length && isPlain(names[plain])) {
      plain++;
    }
    List<Entry> matches =
        existing(List.of(top + String.join("/", Arrays.copyOf(names, plain))), storage);
    for (int i = plain; i < names.length; i++) {
      matches = deeper(matches.stream().filter(Entry::isFolder).toList(), names[i], storage);
    }
    return matches;
  }

  /** A name that is not UTF-8 arrives damaged, and so does not exist, but it is listed alike. */
  private static boolean isPlain(String name) {
    return name.chars().noneMatch(c -> "*?[\\\ufffd".indexOf(c) >= 0);
  }

  private static List<Entry> existing(List<String> paths, Storage storage) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (Entry entry : storage.look(paths, false)) {
      if (entry != null) {
        entries.add(entry);
      }
    }
    return entries;
  }

  private static List<Entry> deeper(List<Entry> folders, String glob, Storage storage)
      throws IOException {
    List<Entry> matches = new ArrayList<>();
    if (isPlain(glob)
        && folders.stream().allMatch(folder -> folder.file().name().indexOf('\ufffd') < 0)) {
      List<@Nullable Entry> found =
          storage.look(
              folders.stream().map(folder -> folder.file().name() + "/" + glob).toList(), false);
      for (int i = 0; i < found.size(); i++) {
        Entry entry = found.get(i);
        if (entry != null) {
          matches.add(entry.withLinks(folders.get(i).links()));
        }
      }
      return matches;
    }
    Predicate<Entry> matcher = matcher(glob);
    for (List<Entry> entries : storage.entriesOf(folders)) {
      List<Entry> named = entries.stream().filter(entry -> entry.name().equals(glob)).toList();
      matches.addAll(named.isEmpty() ? entries.stream().filter(matcher).toList() : named);
    }
    return matches;
  }

  private static Predicate<Entry> matcher(String glob) {
    try {
      // Hadoop and the shells negate a class in both ways.
      String escaped =
          Pattern.compile(PLAIN + "|([{}])")
              .matcher(glob.replace("[^", "[!"))
              .replaceAll(match -> match.group(1) == null ? "$0" : "\\\\$0");
      PathMatcher names = FileSystems.getDefault().getPathMatcher("glob:" + escaped);
      return entry -> !HiddenNames.isHidden(entry) && names.matches(Path.of(entry.name()));
    } catch (PatternSyntaxException e) {
      return entry -> false;
    }
  }
}
