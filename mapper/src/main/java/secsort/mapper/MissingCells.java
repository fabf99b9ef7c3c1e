package secsort.mapper;

import java.util.List;
import secsort.core.Bytes;

/** The spellings of a missing sort cell: nothing, {@code \N}, and those of {@code --null}. */
final class MissingCells {
  private final Bytes[] spellings;

  MissingCells(List<String> nulls) {
    spellings = new Bytes[nulls.size()];
    for (int i = 0; i < spellings.length; i++) {
      spellings[i] = Bytes.of(nulls.get(i));
    }
  }

  boolean includes(byte[] bytes, int from, int to) {
    for (Bytes spelling : spellings) {
      if (spelling.matches(bytes, from, to)) {
        return true;
      }
    }
    return from == to || (bytes[from] == '\\' && to - from == 2 && bytes[from + 1] == 'N');
  }
}
