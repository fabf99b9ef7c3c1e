package secsort.sorter;

import java.util.Arrays;
import secsort.base.bytes.ByteStringList;
import secsort.base.bytes.ByteStringSet;

/** A batch's keys as a {@link TopTable} looks for them: hashed, and listed by stripe. */
final class HashedKeys {
  ByteStringList strings = new ByteStringList(0, 0);

  // By row: the two halves of a slot of ByteStringSet, and their hash.
  long[] heads = {};
  int[] tags = {};
  long[] hashes = {};

  /** The rows of each stripe lie together, from its {@link #start} to the next one's. */
  int[] rows = {};

  private final int stripes;
  private final int[] starts;

  /** The number of stripes is a power of two. */
  HashedKeys(int stripes) {
    this.stripes = stripes;
    this.starts = new int[stripes + 2];
  }

  int size() {
    return strings.size();
  }

  int start(int stripe) {
    return starts[stripe];
  }

  void read(ByteStringList batch) {
    strings = batch;
    if (batch.size() > rows.length) {
      rows = new int[2 * batch.size()];
      heads = new long[rows.length];
      tags = new int[rows.length];
      hashes = new long[rows.length];
    }
    Arrays.fill(starts, 0);
    for (int i = 0; i < batch.size(); i++) {
      heads[i] = ByteStringSet.head(batch.array(), batch.start(i), batch.end(i));
      tags[i] = ByteStringSet.tag(batch.array(), batch.start(i), batch.end(i));
      hashes[i] = ByteStringSet.hash(heads[i], tags[i]);
      starts[stripeOf(i) + 2]++;
    }
    for (int stripe = 2; stripe < starts.length; stripe++) {
      starts[stripe] += starts[stripe - 1];
    }
    for (int i = 0; i < batch.size(); i++) {
      rows[starts[stripeOf(i) + 1]++] = i;
    }
  }

  /** A stripe finds its slots by the highest bits, so this takes others. */
  private int stripeOf(int row) {
    return (int) (hashes[row] >>> Integer.SIZE) & (stripes - 1);
  }
}
