package secsort.core.shuffle;

import static secsort.core.shuffle.ShuffleLine.FIELD_END;

import java.util.List;
import secsort.core.bytes.EightBytes;

/** The order of a {@link ShuffleLine}'s entries, or of its keys, computed on their bytes. Hot. */
public final class FieldOrder {
  /** The order of keys. */
  public static final FieldOrder KEYS =
      new FieldOrder(List.of(ShuffleLine.Field.TEXT), false, false);

  /** Text that agrees in this many words is likely to be equal, which one comparison shows. */
  private static final int TEXT_PREFIXES = 6;

  private final ShuffleLine.Field[] fields;
  private final boolean flagFirst;
  private final boolean spelled;
  private final boolean numberFirst;
  private final long direction;

  FieldOrder(List<ShuffleLine.Field> fields, boolean flagFirst, boolean spelled) {
    this.fields = fields.toArray(new ShuffleLine.Field[0]);
    this.flagFirst = flagFirst;
    this.spelled = spelled;
    ShuffleLine.Field first = fields.get(flagFirst ? 1 : 0);
    this.numberFirst = first.numeric();
    this.direction = first.descending() ? -1 : 0;
  }

  /** The number of depths at which there is a {@link #prefix}. */
  public int depths() {
    return numberFirst ? 1 : TEXT_PREFIXES;
  }

  /**
   * A long from the first sort cell that settles most comparisons. Among entries whose prefixes
   * agree at all lesser depths, a lower prefix means an earlier entry.
   */
  public long prefix(byte[] entry, int from, int to, int depth) {
    int start = from;
    if (flagFirst) {
      if (entry[from] == ShuffleLine.MISSING) {
        return Long.MAX_VALUE;
      }
      start += 2;
    }
    if (numberFirst) {
      return Decimal.prefix(entry, start, to) ^ direction;
    }
    int end = EightBytes.indexOf(entry, start, Math.min(to, start + 8 * depth + 8), FIELD_END);
    long word = EightBytes.get(entry, Math.min(start + 8 * depth, end), end);
    return Long.reverseBytes(word) ^ Long.MIN_VALUE ^ direction;
  }

  /** The order of the result. */
  public int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int order = compareAsSorters(a, aFrom, aTo, b, bFrom, bTo);
    if (order != 0 || !spelled) {
      return order;
    }
    return EightBytes.compare(a, valueStart(a, aFrom, aTo), aTo, b, valueStart(b, bFrom, bTo), bTo);
  }

  /** The order that {@code sort} and Hadoop give: spellings of one number tie. */
  public int compareAsSorters(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int aStart = aFrom;
    int bStart = bFrom;
    for (ShuffleLine.Field field : fields) {
      int aEnd = EightBytes.indexOf(a, aStart, aTo, FIELD_END);
      int bEnd = EightBytes.indexOf(b, bStart, bTo, FIELD_END);
      int order =
          field.numeric()
              ? Decimal.compare(a, aStart, aEnd, b, bStart, bEnd)
              : EightBytes.compare(a, aStart, aEnd, b, bStart, bEnd);
      if (order != 0) {
        return field.descending() ? -order : order;
      }
      aStart = aEnd + 1;
      bStart = bEnd + 1;
    }
    return 0;
  }

  /** Where the entry's value starts. It runs to the entry's end. */
  public int valueStart(byte[] entry, int from, int to) {
    if (spelled) {
      int end = EightBytes.indexOf(entry, from, to, FIELD_END);
      return end == to ? from : end + 2;
    }
    int start = from;
    for (int i = 1; i < fields.length; i++) {
      start = EightBytes.indexOf(entry, start, to, FIELD_END) + 1;
    }
    return start;
  }

  /** Whether a mapper with this job could have written the entry. */
  public boolean isWellFormed(byte[] entry, int from, int to) {
    int end = from - 1;
    for (ShuffleLine.Field field : fields) {
      int start = end + 1;
      if (start >= to) {
        return false;
      }
      end = EightBytes.indexOf(entry, start, to, FIELD_END);
      if (field.numeric() ? !Decimal.isCanonical(entry, start, end) : start == end) {
        return false;
      }
    }
    return end == to || (spelled && end + 2 < to && entry[end + 1] == ShuffleLine.SPELLING);
  }
}
