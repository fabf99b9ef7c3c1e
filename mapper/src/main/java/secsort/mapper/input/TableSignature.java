package secsort.mapper.input;

/** Tells a typed file by its first bytes. */
public final class TableSignature {
  public static final int HEAD = ForeignFormat.HEAD;

  private TableSignature() {}

  /**
   * The bytes are chars here. Text may start with the same letters, but not go on with a page's
   * header or an encrypted one's length.
   */
  public static boolean isParquet(String head) {
    return head.startsWith("PAR1\u0015")
        || ((head.startsWith("PAR1") || head.startsWith("PARE")) && head.startsWith("\0", 7));
  }
}
