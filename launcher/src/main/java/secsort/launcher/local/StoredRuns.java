package secsort.launcher.local;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.RunSource;

/** One buffer's runs, in memory or in a spill file, which can be read by ranges of keys. */
interface StoredRuns {
  /** About so many samples are taken of each. */
  int SAMPLES = 1024;

  /**
   * Where a stretch of the runs starts.
   *
   * @param key the start of its first key, so that long keys cost no memory
   * @param weight about its bytes
   */
  record Sample(Bytes key, long weight) implements Comparable<Sample> {
    private static final int LONGEST_KEY = 128;

    static Sample of(byte[] key, int from, int to, long weight) {
      Bytes start = new Bytes();
      start.add(key, from, Math.min(to, from + LONGEST_KEY));
      return new Sample(start, weight);
    }

    @Override
    public int compareTo(Sample other) {
      return key.compareTo(other.key.array(), 0, other.key.length());
    }
  }

  List<Sample> samples();

  /** The runs of the keys from one sample's key up to another's, or to the end. */
  RunSource open(Bytes from, @Nullable Bytes to);
}
