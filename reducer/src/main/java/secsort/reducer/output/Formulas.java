package secsort.reducer.output;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.Decimal;

/** Tells the cells that a spreadsheet would run from those that only start with a sign. */
final class Formulas {
  private static final Pattern START = Pattern.compile("[\\s\\h]*+([-+=@])");

  /**
   * Some spreadsheets allow a blank after a function's name. In lower case that is mostly prose.
   */
  private static final Pattern CALL =
      Pattern.compile(
          "(?<![\\p{L}\\d_.])(?:[\\d_.]*+\\p{L}[\\p{L}\\d_.]*+|[A-Z][A-Z\\d.]++ ++)\\(");

  /** What a sign may be followed by: a number, or a date or a telephone number. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?i)(?:[\\d\\s\\h.,:/()-]*+|[\\d.,]++e[-+]?\\d++|inf(?:inity)?"
              + "|\\p{Sc}\\h?[\\d.,\\h]++|[\\d.,\\h]++[%\\p{Sc}])[\\s\\h]*+");

  private Formulas() {}

  static boolean isFormula(Bytes cell) {
    byte first = cell.array()[0];
    // The last four bytes start the blanks beyond ASCII.
    boolean mayBe =
        (first >= 0 && first <= ' ') || "=+-@\u00c2\u00e1\u00e2\u00e3".indexOf(first & 0xFF) >= 0;
    if (cell.length() == 0 || !mayBe || Decimal.isCanonical(cell.array(), 0, cell.length())) {
      return false;
    }
    String text = cell.toString();
    Matcher start = START.matcher(text);
    if (!start.lookingAt()) {
      return false;
    }
    return switch (start.group(1)) {
      case "=" -> true;
      case "@" -> CALL.matcher(text).find() || isDdeLink(text);
      default -> !PLAIN.matcher(text).region(start.end(), text.length()).matches();
    };
  }

  /** Such as {@code cmd|' /C calc'!A0}. */
  private static boolean isDdeLink(String text) {
    return text.contains("|") && text.lastIndexOf('!') > text.indexOf('|');
  }
}
