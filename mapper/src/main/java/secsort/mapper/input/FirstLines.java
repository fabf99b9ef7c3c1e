package secsort.mapper.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;

/** The first lines of a piece, which can be read again and again. They take bounded memory. */
public final class FirstLines {
  private static final int BYTES = 1 << 20;

  private final Lines lines;
  private final byte[] text;
  private final boolean whole;

  /** Looks ahead in the lines, and consumes only the blank ones at their start. */
  public FirstLines(Lines lines) throws IOException {
    lines.skipBlank();
    this.lines = lines;
    this.text = lines.window().peek(BYTES);
    this.whole = lines.window().reachesEnd();
  }

  public Piece piece() {
    return lines.piece();
  }

  /** Whether it holds all of the piece. */
  public boolean isWhole() {
    return whole;
  }

  /** Its lines, as those of a piece that is cut where the sample ends. */
  public Lines lines() {
    return lines.replay(new ByteArrayInputStream(text), whole ? piece() : piece().cutShort());
  }
}
