package secsort.formats.table;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Base64;
import java.util.BitSet;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * The rows of a split that its table has deleted. On their way to a mapper they are a bit for each
 * row, deflated.
 */
public final class DeletedRows {
  private final InputStream bytes;

  /** The next rows' bits, the first one lowest. */
  private int bits;

  private int bitsLeft;

  /** Takes what {@link #wordOf} gave. */
  public DeletedRows(String word) {
    this.bytes =
        new BufferedInputStream(
            new InflaterInputStream(new ByteArrayInputStream(Base64.getUrlDecoder().decode(word))));
  }

  /** Empty if there are none. They count from the split's first row. */
  public static String wordOf(BitSet rows) throws IOException {
    if (rows.isEmpty()) {
      return "";
    }
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(deflated)) {
      out.write(rows.toByteArray());
    }
    return Base64.getUrlEncoder().encodeToString(deflated.toByteArray());
  }

  /**
   * Moves past the next rows for as long as they are deleted, or else kept, but past so many at
   * most. Returns their number.
   */
  public int pass(boolean deleted, int most) throws IOException {
    int rows = 0;
    for (; rows < most; rows++) {
      if (bitsLeft == 0) {
        bits = Math.max(0, bytes.read());
        bitsLeft = Byte.SIZE;
      }
      if (((bits & 1) == 1) != deleted) {
        break;
      }
      bits >>= 1;
      bitsLeft--;
    }
    return rows;
  }
}
