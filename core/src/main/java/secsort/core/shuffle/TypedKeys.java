package secsort.core.shuffle;

import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.job.Job;
import secsort.core.job.KeyColumn;

/**
 * The keys of a job with {@code --key COL:TYPE}. Before each typed cell stands a hidden one whose
 * bytes are in the type's order, so that {@code -k1,1} orders the groups and spellings stay apart.
 */
public final class TypedKeys {
  private final List<KeyColumn> columns;
  private final Bytes visible = new Bytes();
  private boolean any;

  public TypedKeys(Job job) {
    this.columns = job.key();
    for (KeyColumn column : columns) {
      any |= column.isTyped();
    }
  }

  /** The key without its hidden cells, valid until the next call. */
  public Bytes visible(Bytes key) {
    if (!any) {
      return key;
    }
    visible.clear();
    int at = 0;
    for (KeyColumn column : columns) {
      int start = column.isTyped() ? next(key, at) : at;
      at = next(key, start);
      visible.add(key.array(), start, at);
    }
    return visible;
  }

  private static int next(Bytes key, int from) {
    return Math.min(
        EightBytes.indexOf(key.array(), from, key.length(), CellText.NEXT_CELL) + 1, key.length());
  }
}
