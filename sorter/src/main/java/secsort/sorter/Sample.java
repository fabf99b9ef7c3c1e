package secsort.sorter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import secsort.base.bytes.EightBytes;

/** Rows that are drawn at even distances in bytes, and the borders that follow from them. */
public final class Sample {
  private static final int DRAWS_PER_RANGE = 8;

  /** Beyond this it keeps fewer rows. */
  private static final int MOST_BYTES = 2 << 20;

  /** What a draw takes beside its string. */
  private static final int BYTES_PER_DRAW = 64;

  /** A row with a longer key is passed over. */
  private static final int LONGEST_KEY = MOST_BYTES / 8;

  /** The start of a row's sort string, in an array that has only zeros after it. */
  @SuppressWarnings("ArrayRecordComponent") // Borders take it over.
  private record Draw(byte[] bytes, int length, int keyLength) implements Comparable<Draw> {
    static Draw of(byte[] source, StoredRow row, int end) {
      byte[] bytes = new byte[end - row.key + 1 + EightBytes.SLACK];
      System.arraycopy(source, row.key, bytes, 0, end - row.key);
      return new Draw(bytes, end - row.key, row.keyEnd - row.key);
    }

    /** How many first bytes the two have in common. */
    int shared(Draw other) {
      int length = Arrays.mismatch(bytes, 0, this.length, other.bytes, 0, other.length);
      return length < 0 ? this.length : length;
    }

    Border border(int prefix) {
      return new Border(
          prefix < length ? Arrays.copyOf(bytes, prefix + EightBytes.SLACK) : bytes,
          prefix,
          prefix > keyLength);
    }

    @Override
    public int compareTo(Draw other) {
      return EightBytes.compare(bytes, 0, length, other.bytes, 0, other.length);
    }
  }

  private final int ranges;

  /** Of a tail it keeps only so much. */
  private final int longestTail;

  private final StoredRow row = new StoredRow();
  private List<Draw> draws = new ArrayList<>();
  private long bytesKept;
  private long stride;
  private long untilNextDraw;

  /** Negative unless a pivot is yet to be drawn. */
  private long untilPivot;

  private @Nullable Draw pivot;

  /**
   * A sample for up to so many ranges, of rows with {@code totalBytes}. With a pivot, one row gets
   * a range to itself, so that no range has all rows unless they are equal.
   */
  Sample(int ranges, long totalBytes, boolean withPivot) {
    this.ranges = ranges;
    this.stride = Math.max(1, totalBytes / ((long) ranges * DRAWS_PER_RANGE));
    this.untilNextDraw = stride / 2;
    this.longestTail = MOST_BYTES / 2 / (ranges * DRAWS_PER_RANGE);
    // A fixed place, such as the middle, would be a poor choice again and again for some input.
    this.untilPivot = withPivot ? new SplittableRandom(totalBytes).nextLong(totalBytes) : -1;
  }

  void add(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at = row.end) {
      row.read(bytes, at);
      if (untilPivot >= 0 && (untilPivot -= row.end - at) < 0) {
        pivot = Draw.of(bytes, row, row.end);
      }
      if ((untilNextDraw -= row.end - at) < 0) {
        draw(bytes);
      }
    }
  }

  /** A row that spans several strides counts as often. */
  private void draw(byte[] bytes) {
    if (row.keyEnd - row.key > LONGEST_KEY) {
      untilNextDraw = Math.floorMod(untilNextDraw, stride);
      return;
    }
    Draw draw = Draw.of(bytes, row, Math.min(row.end, row.tail() + longestTail));
    bytesKept += draw.length + BYTES_PER_DRAW;
    for (; untilNextDraw < 0; untilNextDraw += stride) {
      draws.add(draw);
    }
    while (bytesKept > MOST_BYTES && draws.size() > 1) {
      halve();
    }
  }

  private void halve() {
    List<Draw> kept = new ArrayList<>();
    bytesKept = 0;
    for (int i = 0; i < draws.size(); i += 2) {
      Draw draw = draws.get(i);
      boolean isRepeat = i > 0 && draws.get(i - 2).compareTo(draw) == 0;
      bytesKept += isRepeat ? 0 : draw.length + BYTES_PER_DRAW;
      kept.add(isRepeat ? kept.get(kept.size() - 1) : draw);
    }
    draws = kept;
    stride *= 2;
  }

  /**
   * Borders that give each range about the same bytes. A key gets several ranges if it has at least
   * that share of all rows; finding them costs more than finding a key's.
   */
  Borders borders(double shareOfSplitKey) {
    draws.sort(null);
    Set<Border> borders = new TreeSet<>();
    int count = Math.min(ranges, draws.size());
    int span = (int) (shareOfSplitKey * draws.size());
    boolean splitsKey = spans(0, span);
    for (int range = 1, previous = 0; range < count; range++) {
      int index = (int) ((long) range * draws.size() / count);
      Draw draw = draws.get(index);
      int shared = draw.shared(draws.get(previous));
      if (shared <= draw.keyLength) {
        borders.add(borderBefore(index, draw.keyLength + 1));
        splitsKey = spans(index, span);
      } else if (splitsKey && shared < draw.length) {
        borders.add(borderBefore(index, draw.length));
      } else if (splitsKey) {
        isolate(draw, borders);
      }
      previous = index;
    }
    if (pivot != null) {
      isolate(pivot, borders);
    }
    return new Borders(List.copyOf(borders));
  }

  /** Whether the draw so many places after that one has the same key. */
  private boolean spans(int index, int span) {
    return index + span < draws.size()
        && draws.get(index).shared(draws.get(index + span)) > draws.get(index).keyLength;
  }

  /**
   * The shortest border below all draws that start with the same {@code length} bytes as that one.
   */
  private Border borderBefore(int index, int length) {
    Draw draw = draws.get(index);
    int before = index - 1;
    while (draw.shared(draws.get(before)) >= length) {
      before--;
    }
    return draw.border(draw.shared(draws.get(before)) + 1);
  }

  private static void isolate(Draw draw, Set<Border> borders) {
    borders.add(draw.border(draw.length));
    borders.add(draw.border(draw.length + 1));
  }
}
