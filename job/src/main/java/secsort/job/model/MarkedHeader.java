package secsort.job.model;

import java.util.List;
import java.util.Set;

/**
 * A header behind a mark: {@code #Fields:} in a W3C log, {@code #fields} in Zeek's, or NumPy's
 * {@code #}.
 *
 * @param line as it stands in the file
 * @param comment how the file's lines that are no rows start
 */
public record MarkedHeader(String line, String comment) {
  /** Whether the line lists a log's fields. */
  public static boolean namesFields(String line) {
    return line.regionMatches(true, 0, "#fields", 0, 7)
        && line.length() > 7
        && ": \t".indexOf(line.charAt(7)) >= 0;
  }

  /** The line without its mark. */
  public static String withoutMark(String line) {
    return line.substring(namesFields(line) ? 8 : 1).strip();
  }

  /** Whether a later comment is a header too, under which the columns would be others. */
  public boolean isContradictedBy(String later) {
    List<String> own = words(line);
    List<String> others = words(later);
    long shared = others.stream().filter(Set.copyOf(own)::contains).count();
    return !own.equals(others)
        && (namesFields(later) || (others.size() == own.size() && 2 * shared > own.size()));
  }

  private static List<String> words(String line) {
    return List.of(withoutMark(line).split("[\\s,;|]+", -1));
  }
}
