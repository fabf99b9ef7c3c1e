package secsort.reducer.window;

import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.IntegerCells;
import secsort.core.job.SessionGap;
import secsort.core.shuffle.Entries;

/**
 * {@code --session}: makes a group of each stretch of rows without a gap. Its key ends in its
 * number, which is null for the rows without a time.
 */
final class SessionStep implements Step {
  private final BigDecimal gap;
  private final SortValues positions;
  private final Step next;
  private final Bytes key = new Bytes();
  private int keyLength;
  private long sessions;
  private @Nullable BigDecimal last;

  SessionStep(SessionGap gap, SortValues positions, Step next) {
    this.gap = gap.size();
    this.positions = positions;
    this.next = next;
  }

  @Override
  public void start(Bytes naturalKey) {
    key.set(naturalKey.array(), 0, naturalKey.length());
    key.add(CellText.NEXT_CELL);
    keyLength = key.length();
    sessions = 0;
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    int start = from;
    for (int i = from; i < to; i++) {
      BigDecimal position = positions.of(entries, i);
      if (sessions == 0) {
        startSession(position);
      } else if (last != null && (position == null || position.subtract(last).compareTo(gap) > 0)) {
        next.add(entries, start, i);
        next.end();
        startSession(position);
        start = i;
      }
      last = position;
    }
    if (start < to) {
      next.add(entries, start, to);
    }
  }

  private void startSession(@Nullable BigDecimal position) throws IOException {
    sessions++;
    key.setLength(keyLength);
    if (position == null) {
      key.add(CellText.NULL);
    } else {
      IntegerCells.add(sessions, key);
    }
    next.start(key);
  }

  @Override
  public void end() throws IOException {
    next.end();
  }
}
