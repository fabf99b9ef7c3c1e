package secsort.mapper.encode;

import secsort.base.report.Printable;

/** Hints for numbers as spreadsheets show them: $5, 12%, (300) or a dash for zero. */
final class AmountHints {
  private static final String DECORATED_NUMBER =
      "(?=.*\\d)(?=.*[\\p{Sc}%(]|[\\d.,'\\h]*\\d[-\u2212]$)[-+\u2212\\d.,'\\h\\p{Sc}%()]+";

  /** How a spreadsheet's accounting format shows zero. */
  private static final String DASH_AMOUNT = "\\p{Sc}\\h*-|-\\h*\\p{Sc}";

  private AmountHints() {}

  static boolean isDecorated(String cell) {
    return cell.matches(DECORATED_NUMBER);
  }

  static boolean isDash(String cell) {
    return cell.matches(DASH_AMOUNT);
  }

  static String forDecorated(String cell) {
    if (cell.matches(".*\\p{Sc}.*")) {
      return "Amounts need the --locale of their currency, such as en-US for $ or de-DE for \u20ac,"
          + " and a column can have only one.";
    }
    String sign = cell.contains("(") ? "Brackets mean a minus" : "A minus may follow the digits";
    return (cell.contains("%") ? "A percent sign means hundredths" : sign)
        + " under a --locale that writes numbers this way, such as en-US or de-DE.";
  }

  static String forDash(String cell) {
    return "That is how a spreadsheet's accounting format shows zero. Save the column as plain"
        + " numbers or, if it means a missing value, give --null "
        + Printable.shellWord(cell)
        + ".";
  }
}
