package secsort.mapper.rows;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Delimiter;
import secsort.mapper.input.Lines;

/**
 * Delimited text. {@link CsvRows} defines what a row is. {@link BlockSplitter} splits the ordinary
 * ones in place, and where it stops, commons-csv reads one row into the same batch.
 */
public final class DelimitedRows extends LineRows {
  private final Delimiter delimiter;
  private final boolean quotes;
  private final BlockSplitter splitter;
  private @Nullable CsvRows csv;

  public DelimitedRows(Lines lines, Delimiter delimiter, boolean quotes) {
    super(lines);
    this.delimiter = delimiter;
    this.quotes = quotes;
    this.splitter = new BlockSplitter(delimiter, quotes);
  }

  @Override
  void readBlock(int length, Batch batch) throws IOException {
    int start = batch.text.length();
    long shift = start - lines.window().consumed();
    // A block is longer than a row may be only if it is one line.
    boolean sound =
        (length <= lines.piece().longestRow()
                || lines.end() - lines.start() <= lines.piece().longestRow())
            && lines.isValid(lines.start() + length);
    if (sound) {
      batch.text.add(lines.bytes(), lines.start(), lines.start() + length);
      splitter.load(batch.bytes(), start, start + length);
    }
    for (long at = start; at < start + length; at = lines.window().consumed() + shift) {
      int stop = sound ? splitter.split(batch, (int) at, lines.number()) : (int) at;
      if (stop > at) {
        lines.skip(stop - (int) at, splitter.line());
      } else {
        readOddRow(batch);
      }
    }
  }

  private void readOddRow(Batch batch) throws IOException {
    if (csv == null) {
      csv = new CsvRows(lines, delimiter, quotes);
    }
    csv.read(batch);
  }
}
