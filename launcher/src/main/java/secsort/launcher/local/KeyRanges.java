package secsort.launcher.local;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.RunSource;
import secsort.reducer.merge.MergedRuns;

/** Cuts the keys into ranges of about equal weight, the same number of them for each part. */
final class KeyRanges {
  /** A reader of a spill starts at the mark before its range, so a range should span several. */
  private static final int MOST_RANGES = StoredRuns.MARKS / 2;

  /**
   * A source, and the place of each of its marks among all in key order. Equal keys have one place.
   */
  private static final class Source {
    final StoredRuns.Index index;
    final int[] ranks;

    Source(StoredRuns.Index index) {
      this.index = index;
      this.ranks = new int[index.marks()];
    }

    int marksBelow(int rank) {
      int low = 0;
      for (int high = ranks.length; low < high; ) {
        int middle = (low + high) >>> 1;
        if (ranks[middle] < rank) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }
  }

  private record Mark(Source source, int number) {
    int rank() {
      return source.ranks[number];
    }

    Bytes key() {
      Bytes key = new Bytes();
      source.index.readKey(number, key);
      return key;
    }
  }

  private record KeyedMark(Mark mark, Bytes key) implements Comparable<KeyedMark> {
    @Override
    public int compareTo(KeyedMark other) {
      return key.compareTo(other.key.array(), 0, other.key.length());
    }
  }

  private final List<Source> sources = new ArrayList<>();

  /** Where each range but the first starts. Those at the end that no key reaches have none. */
  private final List<Mark> bounds = new ArrayList<>();

  private final int count;

  KeyRanges(List<StoredRuns> stored, int parts, long rangeBytes) {
    long total = 0;
    for (StoredRuns runs : stored) {
      Source source = new Source(runs.index());
      sources.add(source);
      for (int mark = 0; mark < source.ranks.length; mark++) {
        total += source.index.weight(mark);
      }
    }
    count = parts * (int) (1 + Math.min(total / rangeBytes, MOST_RANGES) / parts);
    if (count > 1) {
      cut(total);
    }
  }

  /** Walks all marks in key order, with only one key of each source in memory. */
  private void cut(long total) {
    PriorityQueue<KeyedMark> queue = new PriorityQueue<>();
    for (Source source : sources) {
      offer(new Mark(source, 0), queue);
    }
    long before = 0;
    int rank = 0;
    for (KeyedMark previous = queue.peek(); previous != null && !queue.isEmpty(); ) {
      KeyedMark next = queue.remove();
      Mark mark = next.mark;
      rank += next.compareTo(previous) == 0 ? 0 : 1;
      previous = next;
      mark.source.ranks[mark.number] = rank;
      long weight = mark.source.index.weight(mark.number);
      while (before > 0
          && bounds.size() + 1 < count
          && before + weight / 2 >= (double) total * (bounds.size() + 1) / count) {
        bounds.add(mark);
      }
      before += weight;
      offer(new Mark(mark.source, mark.number + 1), queue);
    }
  }

  private static void offer(Mark mark, PriorityQueue<KeyedMark> queue) {
    if (mark.number < mark.source.ranks.length) {
      queue.add(new KeyedMark(mark, mark.key()));
    }
  }

  int count() {
    return count;
  }

  /** All runs of the range's keys, in order. */
  RunSource open(int range) throws IOException {
    if (range > bounds.size()) {
      return new MergedRuns(List.of());
    }
    Mark start = range == 0 ? null : bounds.get(range - 1);
    Mark end = range == bounds.size() ? null : bounds.get(range);
    Bytes from = start == null ? new Bytes() : start.key();
    Bytes to = end == null ? null : end.key();
    List<RunSource> runs = new ArrayList<>();
    for (Source source : sources) {
      runs.add(
          source.index.open(
              start == null ? 0 : Math.max(0, source.marksBelow(start.rank()) - 1),
              end == null ? source.ranks.length : source.marksBelow(end.rank()),
              from,
              to));
    }
    return runs.size() == 1 ? runs.get(0) : new MergedRuns(runs);
  }
}
