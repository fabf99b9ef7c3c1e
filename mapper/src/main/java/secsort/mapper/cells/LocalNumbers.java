package secsort.mapper.cells;

import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Numbers as a locale writes them. {@code NumberFormat} will not do: it takes a thousands mark
 * anywhere, so German {@code 1.5} would pass for 15.
 */
final class LocalNumbers {
  private final Pattern shape;
  private final char zero;

  LocalNumbers(Locale locale) {
    DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
    // Austria, for one, groups amounts of money with another mark than other numbers.
    String mark =
        "["
            + typed(symbols.getGroupingSeparator())
            + typed(symbols.getMonetaryGroupingSeparator())
            + "]";
    String thousands = "[1-9]\\d{0,2}(?:" + mark + "\\d{3})++";
    String lakhs =
        locale.getCountry().equals("IN")
            ? "|[1-9]\\d?(?:" + mark + "\\d{2}(?!\\d))++" + mark + "\\d{3}"
            : "";
    String point = Pattern.quote(String.valueOf(symbols.getDecimalSeparator()));
    this.shape =
        Pattern.compile(
            "(?:\\+|([-\u2212]))?(\\d*+|"
                + thousands
                + lakhs
                + ")(?:"
                + point
                + "(\\d*+))?([eE][-+]?\\d++)?");
    this.zero = symbols.getZeroDigit();
  }

  /** People type whichever blank or apostrophe their keyboard has. */
  private static String typed(char mark) {
    return Character.isSpaceChar(mark)
        ? " \u00a0\u202f\u2009"
        : mark == '\u2019' || mark == '\'' ? "'\u2019" : Pattern.quote(String.valueOf(mark));
  }

  /** The number with a point and no thousands marks; null if the locale would not write it. */
  @Nullable String toPlain(String cell) {
    String text = cell;
    for (int digit = 0; zero != '0' && digit < 10; digit++) {
      text = text.replace((char) (zero + digit), (char) ('0' + digit));
    }
    Matcher parts = shape.matcher(text);
    if (!parts.matches()) {
      return null;
    }
    StringBuilder plain = new StringBuilder(parts.group(1) == null ? "+" : "-");
    for (int i = parts.start(2); i < parts.end(2); i++) {
      if (Character.isDigit(text.charAt(i))) {
        plain.append(text.charAt(i));
      }
    }
    plain.append('.').append(parts.group(3) == null ? "" : parts.group(3));
    return plain.append(parts.group(4) == null ? "" : parts.group(4)).toString();
  }
}
