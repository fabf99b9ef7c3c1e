package secsort.launcher.local;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.shuffle.RunSource;
import secsort.reducer.merge.MergedRuns;

/** Cuts the keys into ranges of about equal weight, the same number of them for each part. */
final class KeyRanges {
  /** A reader of a spill starts at the sample before its range, so a range should span several. */
  private static final int MOST_RANGES = StoredRuns.SAMPLES / 2;

  private final List<StoredRuns> stored;

  /** Where each range starts. Those at the end that no key reaches have none. */
  private final List<Bytes> bounds = new ArrayList<>(List.of(new Bytes()));

  private final int count;

  KeyRanges(List<StoredRuns> stored, int parts, long rangeBytes) {
    this.stored = stored;
    List<StoredRuns.Sample> samples = new ArrayList<>();
    for (StoredRuns runs : stored) {
      samples.addAll(runs.samples());
    }
    Collections.sort(samples);
    long total = 0;
    for (StoredRuns.Sample sample : samples) {
      total += sample.weight();
    }
    count = parts * (int) (1 + Math.min(total / rangeBytes, MOST_RANGES) / parts);
    long before = 0;
    for (StoredRuns.Sample sample : samples) {
      while (before > 0
          && bounds.size() < count
          && before + sample.weight() / 2 >= (double) total * bounds.size() / count) {
        bounds.add(sample.key());
      }
      before += sample.weight();
    }
  }

  int count() {
    return count;
  }

  /** All runs of the range's keys, in order. */
  RunSource open(int range) throws IOException {
    List<RunSource> sources = new ArrayList<>();
    for (StoredRuns runs : range < bounds.size() ? stored : List.<StoredRuns>of()) {
      sources.add(
          runs.open(bounds.get(range), range + 1 < bounds.size() ? bounds.get(range + 1) : null));
    }
    return sources.size() == 1 ? sources.get(0) : new MergedRuns(sources);
  }
}
