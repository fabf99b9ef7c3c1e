package secsort.launcher.local;

import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.RunSource;

/** Sorted runs, in memory or in a spill, which can be read by ranges of keys. */
interface StoredRuns {
  /** About so many marks divide each. */
  int MARKS = 1024;

  /**
   * Marks that cut the runs into stretches of about one size. They hold no key, since keys may be
   * long.
   */
  interface Index {
    int marks();

    /** About the bytes from this mark to the next. */
    long weight(int mark);

    /** Sets the target to the key at the mark. */
    void readKey(int mark, Bytes target);

    /**
     * The runs of the keys from one up to another, or to the end. All lie between the two marks.
     */
    RunSource open(int firstMark, int endMark, Bytes from, @Nullable Bytes to);
  }

  Footprint footprint();

  Index index();
}
