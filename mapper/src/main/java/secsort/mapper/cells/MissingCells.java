package secsort.mapper.cells;

import java.util.List;
import secsort.core.bytes.Bytes;

/** The spellings of a missing sort cell: nothing, {@code \N}, and those of {@code --null}. */
public final class MissingCells {
  private final Bytes[] spellings;

  public MissingCells(List<String> nulls) {
    spellings = new Bytes[nulls.size()];
    for (int i = 0; i < spellings.length; i++) {
      spellings[i] = Bytes.of(nulls.get(i));
    }
  }

  public boolean includes(byte[] bytes, int from, int to) {
    for (Bytes spelling : spellings) {
      if (spelling.matches(bytes, from, to)) {
        return true;
      }
    }
    return from == to || (bytes[from] == '\\' && to - from == 2 && bytes[from + 1] == 'N');
  }
}
