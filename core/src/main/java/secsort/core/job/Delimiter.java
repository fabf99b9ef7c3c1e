package secsort.core.job;

import secsort.core.report.Failure;
import secsort.core.report.Printable;

/**
 * What separates the input's columns.
 *
 * @param text one character; a space stands for any run of blanks
 */
public record Delimiter(String text) {
  public static final Delimiter TAB = new Delimiter("\t");
  public static final Delimiter BLANKS = new Delimiter(" ");
  public static final Delimiter COMMA = new Delimiter(",");
  public static final Delimiter SEMICOLON = new Delimiter(";");
  public static final Delimiter BAR = new Delimiter("|");

  /** Reads the value of {@code --delimiter}. */
  public static Delimiter parse(String value) {
    if (value.equalsIgnoreCase("tab") || value.equals("\\t")) {
      return TAB;
    }
    if (value.equalsIgnoreCase("space")) {
      return BLANKS;
    }
    if (value.codePointCount(0, value.length()) != 1 || "\r\n\"".contains(value)) {
      throw Failure.wrongCall(
          "--delimiter takes tab, space, or one character other than a quote or line break, not "
              + Printable.quoted(value)
              + ".");
    }
    return new Delimiter(value);
  }

  public boolean isTab() {
    return text.equals("\t");
  }

  public boolean isBlanks() {
    return text.equals(" ");
  }

  /** The value of {@code --delimiter} that selects this one. */
  @Override
  public String toString() {
    return isTab() ? "tab" : isBlanks() ? "space" : text;
  }
}
