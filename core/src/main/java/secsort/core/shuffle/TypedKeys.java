package secsort.core.shuffle;

import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.cells.CellText;
import secsort.core.job.Job;

/**
 * The keys of a job with {@code --key COL:TYPE}. Before each typed cell stands a hidden one whose
 * bytes are in the type's order, so that {@code -k1,1} orders the groups and spellings stay apart.
 */
public final class TypedKeys {
  private final boolean[] hidden;
  private final Bytes visible = new Bytes();
  private boolean any;

  public TypedKeys(Job job) {
    this.hidden = new boolean[job.key().size()];
    for (int i = 0; i < hidden.length; i++) {
      hidden[i] = job.hasHiddenCell(job.key().get(i));
      any |= hidden[i];
    }
  }

  /** The key without its hidden cells, valid until the next call. */
  public Bytes visible(Bytes key) {
    if (!any) {
      return key;
    }
    visible.clear();
    int at = 0;
    for (boolean hasHidden : hidden) {
      int start = hasHidden ? next(key, at) : at;
      at = next(key, start);
      visible.add(key.array(), start, at);
    }
    // A session's number may follow.
    visible.add(key.array(), at, key.length());
    return visible;
  }

  private static int next(Bytes key, int from) {
    return Math.min(
        EightBytes.indexOf(key.array(), from, key.length(), CellText.NEXT_CELL) + 1, key.length());
  }
}
