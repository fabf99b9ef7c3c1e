package secsort.job.model;

import java.util.ArrayList;
import java.util.List;
import secsort.columns.types.FieldIndex;

/**
 * A column as the user names it.
 *
 * @param number from 1, or 0 for a column given by name
 * @param name its header name, or empty
 */
public record Column(int number, String name) {
  /** The name of the sort column that is a row's place in the input, unless a header has it. */
  public static final String ROW = "@row";

  /** As {@link #ROW}: the path of a row's file. */
  public static final String FILE = "@file";

  /** As {@link #ROW}: every column, in a value. */
  public static final String ALL = "@all";

  /** The column that a text which is not empty gives by its number or its name. */
  public static Column of(String text) {
    return text.matches("0*[1-9]\\d{0,5}")
        ? new Column(Integer.parseInt(text), "")
        : new Column(0, text);
  }

  /** Whether the name has a meaning in a file that has no such column. */
  public static boolean isBuiltIn(String name) {
    return name.equals(ROW)
        || name.equals(FILE)
        || name.equals(ALL)
        || (name.startsWith("@") && WindowColumn.of(new Column(0, name)) != null);
  }

  /**
   * Of a value such as {@code NAME=COL} that no header has as it was typed, COL. Any other column
   * is itself.
   */
  public Column withoutAlias() {
    int equals = name.indexOf('=');
    String target = name.substring(equals + 1).strip();
    return equals < 1 || target.isEmpty() || WindowColumn.spelledAs(name) != null
        ? this
        : of(target);
  }

  /** As {@link #withoutAlias}, and the COL of {@code @prev:COL} and {@code @next:COL} too. */
  public Column target() {
    WindowColumn window = name.contains("@") ? WindowColumn.of(this) : null;
    return window != null && window.source() != null ? window.source() : withoutAlias();
  }

  /** The names, {@link FieldIndex#fold folded}, under any of which a header has this column. */
  public List<String> readings() {
    List<String> readings =
        new ArrayList<>(
            List.of(
                FieldIndex.fold(name),
                FieldIndex.fold(nameWithoutType(name)),
                FieldIndex.fold(withoutAlias().toString()),
                FieldIndex.fold(target().toString())));
    for (Column part : target().parts()) {
      if (part.isNamed()) {
        readings.add(FieldIndex.fold(part.name));
      }
    }
    return readings;
  }

  /**
   * The A and B of {@code A|B}, for an input that lacks a column of the whole name. Any other
   * column is its only part.
   */
  public List<Column> parts() {
    List<Column> parts = new ArrayList<>();
    for (String part : name.contains("|") ? withoutType(name).split("\\|", -1) : new String[0]) {
      if (part.isBlank() || part.strip().startsWith("@")) {
        return List.of(this);
      }
      parts.add(of(part.strip()));
    }
    return parts.size() > 1 ? parts : List.of(this);
  }

  /**
   * As {@link #withoutType}, unless that leaves a number, by which a row of data would pass for the
   * header.
   */
  public static String nameWithoutType(String name) {
    String bare = withoutType(name);
    return bare.equals(name) || of(bare).isNamed() ? bare : name;
  }

  /** The NAME of such a value; else empty. */
  public String alias() {
    return withoutAlias().sameAs(this) ? "" : name.substring(0, name.indexOf('=')).strip();
  }

  /**
   * A key's name without its {@code :TYPE} or its period, for a header that lacks the name as it
   * was typed.
   */
  public static String withoutType(String name) {
    int colon = name.lastIndexOf(':');
    return colon > 0
            && (SortColumn.Type.named(name.substring(colon + 1)) != null
                || Period.endingOf(name) != null)
        ? name.substring(0, colon).strip()
        : name;
  }

  public boolean isNamed() {
    return number == 0;
  }

  /** Whether both are sure to be one column, whatever the header. */
  boolean sameAs(Column other) {
    return number == other.number && name.equals(other.name);
  }

  @Override
  public String toString() {
    return isNamed() ? name : Integer.toString(number);
  }
}
