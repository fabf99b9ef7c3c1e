package secsort.mapper.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import secsort.base.bytes.Bytes;
import secsort.base.bytes.EightBytes;
import secsort.job.model.Delimiter;

/** The first lines of a split, which can be read again and again. They take bounded memory. */
public final class FirstLines {
  private static final int BYTES = 1 << 20;

  private final Lines lines;
  private final Bytes text;
  private final boolean whole;

  /** Looks ahead in the lines, and consumes only the blank ones and comments at their start. */
  public static FirstLines pastComments(Lines lines) throws IOException {
    boolean skipped = true;
    while (skipped) {
      skipped = lines.hasLine() && lines.skipEmpty();
    }
    return new FirstLines(lines);
  }

  /** Looks ahead in the lines, and consumes none. */
  public FirstLines(Lines lines) throws IOException {
    this.lines = lines;
    this.text = lines.window().peek(BYTES);
    this.whole = lines.window().reachesEnd();
  }

  public OpenSplit split() {
    return lines.split();
  }

  /** Its first characters, which may be broken off anywhere. */
  public String start(int bytes) {
    return new String(text.array(), 0, Math.min(bytes, text.length()), UTF_8).replace("\ufeff", "");
  }

  /** Whether a delimiter of one byte is there at all, which spares most files a trial of it. */
  public boolean holds(Delimiter delimiter) {
    return EightBytes.indexOf(text.array(), 0, text.length(), delimiter.text().charAt(0))
        < text.length();
  }

  /** Whether it holds all of the split. */
  public boolean isWhole() {
    return whole;
  }

  /** Its lines, as those of a split that is cut where the sample ends. */
  public Lines lines() {
    return lines.replay(
        new ByteArrayInputStream(text.array(), 0, text.length()),
        whole ? split() : split().cutShort());
  }
}
