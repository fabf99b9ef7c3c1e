package secsort.base.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * Users' text made fit for a message or a command. In a message it stays on one line, so it can
 * never pass for a Hadoop reporter line, and what is invisible in it is spelled out.
 */
public final class Printable {
  private static final int LONGEST_EXCERPT = 60;

  /** A message needs no more of a row or a cell than so many bytes. */
  public static final int EXCERPT_BYTES = 4096;

  /** A list of names shows so many. */
  public static final int NAMES_SHOWN = 30;

  private Printable() {}

  /** The start of a cell or argument, in double quotes. */
  public static String quoted(String text) {
    boolean cut = text.codePointCount(0, text.length()) > LONGEST_EXCERPT;
    String shown = cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_EXCERPT)) : text;
    return '"' + escaped(shown) + (cut ? "...\"" : "\"");
  }

  /** As much of a range of UTF-8 as a message needs. */
  public static String excerpt(byte[] bytes, int from, int to) {
    return new String(bytes, from, Math.min(to - from, EXCERPT_BYTES), UTF_8);
  }

  /** The first of the names, each {@link #quoted}, with commas between them. */
  public static String names(List<String> names) {
    List<String> shown = names.stream().limit(NAMES_SHOWN).map(Printable::quoted).toList();
    return String.join(", ", shown) + (names.size() > NAMES_SHOWN ? " and more" : "");
  }

  /** All of the text, as for a file's name. */
  public static String escaped(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int escape = "\t\n\r".indexOf(c);
      if (escape >= 0) {
        shown.append('\\').append("tnr".charAt(escape));
      } else if (isInvisible(c)) {
        shown.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }

  private static boolean isInvisible(char c) {
    return Character.isISOControl(c)
        || Character.getType(c) == Character.FORMAT
        || (c != ' ' && Character.isSpaceChar(c));
  }

  /** A count with its noun: "1 row", "1,200 rows". */
  public static String counted(long count, String noun) {
    StringBuilder text = new StringBuilder(Long.toString(count));
    for (int i = text.length() - 3; i > 0; i -= 3) {
      text.insert(i, ',');
    }
    return text + " " + noun + (count == 1 ? "" : "s");
  }

  /** One word as a POSIX shell reads it back. */
  public static String shellWord(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /** One word for a message, as Bash reads it back even if it holds a tab. */
  public static String argument(String word) {
    return escaped(word).equals(word)
        ? shellWord(word)
        : "$'" + escaped(word.replace("\\", "\\\\").replace("'", "\\'")) + "'";
  }

  /** A command as a POSIX shell reads it back. */
  public static String shellCommand(List<String> words) {
    List<String> quoted = new ArrayList<>();
    for (String word : words) {
      quoted.add(shellWord(word));
    }
    return String.join(" ", quoted);
  }
}
