package secsort.mapper;

import java.io.ByteArrayInputStream;
import java.io.IOException;

/** The first lines of a piece, which can be read again and again. They take bounded memory. */
final class FirstLines {
  private static final int BYTES = 1 << 20;

  private final Lines lines;
  private final byte[] text;
  private final boolean whole;

  /** Looks ahead in the lines, and consumes only the blank ones at their start. */
  FirstLines(Lines lines) throws IOException {
    lines.skipBlank();
    this.lines = lines;
    this.text = lines.window().peek(BYTES);
    this.whole = lines.window().reachesEnd();
  }

  Piece piece() {
    return lines.piece();
  }

  /** Whether it holds all of the piece. */
  boolean isWhole() {
    return whole;
  }

  /** Its lines, as those of a piece that is cut where the sample ends. */
  Lines lines() {
    return lines.replay(new ByteArrayInputStream(text), whole ? piece() : piece().cutShort());
  }
}
