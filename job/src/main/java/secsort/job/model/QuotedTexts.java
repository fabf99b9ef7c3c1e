package secsort.job.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The texts of {@code --where} and {@code --omit}. One in single quotes is exact, and {@code ''}
 * inside it is one quote.
 */
public final class QuotedTexts {
  /** How a missing cell is written, outside quotes. */
  public static final String MISSING = "\\N";

  /** A text without its quotes, or else without the blanks around it. */
  public record Text(String value, boolean isQuoted) {
    public boolean isMissing() {
      return !isQuoted && value.equals(MISSING);
    }
  }

  private QuotedTexts() {}

  /**
   * The one text or, if it {@code isList}, those between its commas. Null if a quote does not close
   * at a text's end.
   */
  public static @Nullable List<Text> parse(String typed, boolean isList) {
    List<Text> texts = new ArrayList<>();
    for (int at = 0; at <= typed.length(); ) {
      int end = endOf(typed, at, isList);
      String bare = typed.substring(at, end).strip();
      if (bare.startsWith("'")) {
        int open = typed.indexOf('\'', at);
        int close = closingQuote(typed, open);
        end = close < 0 ? end : endOf(typed, close, isList);
        if (close < 0 || !typed.substring(close + 1, end).isBlank()) {
          return null;
        }
        texts.add(new Text(typed.substring(open + 1, close).replace("''", "'"), true));
      } else {
        texts.add(new Text(bare, false));
      }
      at = end + 1;
    }
    return texts;
  }

  private static int endOf(String typed, int from, boolean isList) {
    int comma = isList ? typed.indexOf(',', from) : -1;
    return comma < 0 ? typed.length() : comma;
  }

  private static int closingQuote(String typed, int open) {
    int quote = typed.indexOf('\'', open + 1);
    while (quote >= 0 && typed.startsWith("'", quote + 1)) {
      quote = typed.indexOf('\'', quote + 2);
    }
    return quote;
  }

  /** The text as it must be typed. */
  public static String quoteIfNeeded(String text) {
    boolean isPlain =
        text.matches("[\\p{L}\\p{N}_:./ -]*")
            && text.equals(text.strip())
            && !text.matches(".* (AND|OR) .*");
    return isPlain ? text : "'" + text.replace("'", "''") + "'";
  }
}
