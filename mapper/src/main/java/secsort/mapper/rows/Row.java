package secsort.mapper.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** One row of a batch, for the code that looks at few. */
public record Row(Batch batch, int index) {
  public byte[] bytes() {
    return batch.bytes();
  }

  public int start(int column) {
    return batch.start(index, column);
  }

  public int end(int column) {
    return batch.end(index, column);
  }

  public boolean isEmpty(int column) {
    return start(column) == end(column);
  }

  public int width() {
    return batch.width(index);
  }

  /** The width without the empty cells at the end. */
  public int filledWidth() {
    int filled = width();
    while (filled > 0 && isEmpty(filled - 1)) {
      filled--;
    }
    return filled;
  }

  public long line() {
    return batch.line(index);
  }

  public String cell(int column) {
    return new String(bytes(), start(column), end(column) - start(column), UTF_8);
  }

  /** The row as it stood in the input. */
  public String raw() {
    return new String(
        bytes(), batch.rawStart(index), batch.rawEnd(index) - batch.rawStart(index), UTF_8);
  }

  public List<String> cells() {
    List<String> cells = new ArrayList<>();
    for (int column = 0; column < width(); column++) {
      cells.add(cell(column));
    }
    return cells;
  }
}
