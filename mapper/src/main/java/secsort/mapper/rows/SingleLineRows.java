package secsort.mapper.rows;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secsort.mapper.input.Lines;

/** A source whose every line is one row. Blank lines and comments are none. */
abstract class SingleLineRows extends LineRows {
  SingleLineRows(Lines lines) {
    super(lines);
  }

  /**
   * Adds the cells of the line that stands in that range of the batch's text. Returns what is wrong
   * with it, if anything is.
   */
  abstract @Nullable String readLine(Batch batch, int from, int to, long line) throws IOException;

  @Override
  final void readBlock(int length, Batch batch) throws IOException {
    for (int blockEnd = lines.start() + length; lines.start() < blockEnd; ) {
      int start = lines.rowStart();
      if (bytesStartRow(start) || !lines.skipEmpty()) {
        int end = lines.end();
        long line = lines.number();
        lines.accept(end);
        int from = batch.text.length();
        batch.text.add(lines.bytes(), start, end);
        int to = batch.text.length();
        String problem = readLine(batch, from, to, line);
        if (problem == null) {
          batch.endRow(line, from, to);
        } else {
          batch.addMalformed(line, from, to, problem);
        }
      }
    }
  }

  /** Spares most lines a second search for their end. */
  private boolean bytesStartRow(int start) {
    return lines.bytes()[start] > ' ' && lines.options().comments().isEmpty();
  }
}
