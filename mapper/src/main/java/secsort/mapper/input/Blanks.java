package secsort.mapper.input;

/** The spaces and tabs that a cell loses at its edges. */
public final class Blanks {
  private Blanks() {}

  public static boolean includes(byte b) {
    return b == ' ' || b == '\t';
  }

  /** The index of the range's first byte that is no blank, or {@code to}. */
  public static int skip(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && includes(bytes[at])) {
      at++;
    }
    return at;
  }

  /** The index after the range's last byte that is no blank, or {@code from}. */
  public static int drop(byte[] bytes, int from, int to) {
    int at = to;
    while (at > from && includes(bytes[at - 1])) {
      at--;
    }
    return at;
  }
}
