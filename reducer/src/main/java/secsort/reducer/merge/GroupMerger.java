package secsort.reducer.merge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Bytes;
import secsort.core.job.Job;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.CellText;
import secsort.core.shuffle.Entries;
import secsort.core.shuffle.EntryFormat;
import secsort.core.shuffle.EntrySorter;
import secsort.core.shuffle.Run;
import secsort.core.shuffle.RunSource;
import secsort.core.shuffle.TypedKeys;
import secsort.core.shuffle.ValueFilter;

/**
 * Merges each key's runs, which arrive in the order of their first entries, and gives the sink what
 * {@code --limit} and {@code --distinct} leave.
 *
 * <p>It gathers runs, and sorts them together. Once it holds many, all that lies below the next
 * run's first entry is final and is let go. Runs from one buffer do not overlap, so what stays is
 * about one run for each buffer, however large the group.
 */
public final class GroupMerger {
  /** So many bytes of entries still sort within the processor's second cache. */
  private static final long GATHERED = 256 * 1024;

  private static final int REPORTED_KEY = 4096;

  private final EntryFormat format;
  private final ValueFilter filter;
  private final GroupSink sink;
  private final Report report;
  private final EntrySorter sorter = new EntrySorter();
  private final Ties ties;
  private final TypedKeys typedKeys;
  private final Bytes key = new Bytes();
  private final Entries floor = new Entries();
  private Entries pending = new Entries();
  private Entries spare = new Entries();
  private boolean pendingIsSorted;
  private long threshold;
  private long rows;
  private long written;

  public GroupMerger(Job job, GroupSink sink, Report report) {
    this.format = new EntryFormat(job);
    this.filter = new ValueFilter(job, Long.MAX_VALUE);
    this.sink = sink;
    this.report = report;
    this.ties = new Ties(format);
    this.typedKeys = new TypedKeys(job);
  }

  /** What to tell a user whose merge has filled the heap. */
  public static String cureForFullHeap(Job job, String raise) {
    return job.remembersValues()
        ? "--distinct has to remember every value of a group. " + raise + ", or add --limit."
        : raise + ".";
  }

  /** Merges the source to its end, which must be a group's end too. */
  public void merge(RunSource runs) throws IOException {
    Run run = runs.next();
    while (run != null) {
      run = mergeGroup(run, runs);
    }
  }

  /** Returns the first run of the next group. */
  private @Nullable Run mergeGroup(Run first, RunSource runs) throws IOException {
    key.set(first.key.array(), 0, first.key.length());
    filter.startGroup();
    sink.startGroup(typedKeys.visible(key), key);
    pendingIsSorted = true;
    threshold = GATHERED;
    rows = 0;
    written = 0;
    Run run = first;
    do {
      add(run);
      run = runs.next();
    } while (run != null && key.matches(run.key.array(), 0, run.key.length()));
    sortPending();
    emit(pending, ties.isEmpty() ? 0 : emitTies(), pending.size());
    pending.clear();
    sink.endGroup();
    count();
    return run;
  }

  private void add(Run run) throws IOException {
    rows += run.to - run.from + run.cut;
    if (filter.isFull()) {
      return;
    }
    if (run.sorted && pending.weight() > threshold) {
      format.floor(run.entries, run.from, floor);
      emitBelowFloor();
    }
    pendingIsSorted =
        pendingIsSorted
            && run.sorted
            && (pending.size() == 0
                || pending.compare(pending.size() - 1, run.entries, run.from) <= 0);
    pending.addAll(run.entries, run.from, run.to);
  }

  private void sortPending() {
    if (!pendingIsSorted && pending.size() > 1) {
      sorter.sort(pending, 0, pending.size());
    }
    pendingIsSorted = true;
  }

  private void emitBelowFloor() throws IOException {
    sortPending();
    int from = ties.isEmpty() || ties.areOf(floor) ? 0 : emitTies();
    // The sorters rank a lone cell's spellings equal, so a later run may yet bring an earlier
    // one.
    int most = format.isLone() ? -1 : 0;
    int to = from;
    while (to < pending.size() && Integer.signum(pending.compare(to, floor, 0)) <= most) {
      to++;
    }
    emit(pending, from, to);
    Entries rest = spare;
    rest.addAll(pending, format.isLone() ? ties.count(pending, to, floor) : to, pending.size());
    pending.clear();
    spare = pending;
    pending = rest;
    threshold = Math.max(GATHERED, 2 * pending.weight());
  }

  /**
   * Emits the ties, with those at the start of the pending entries, and returns the index after
   * these.
   */
  private int emitTies() throws IOException {
    int end = ties.countMore(pending);
    while (ties.takeSome(spare)) {
      emit(spare, 0, spare.size());
      spare.clear();
    }
    return end;
  }

  private void emit(Entries entries, int from, int to) throws IOException {
    int end = filter.apply(entries, from, to);
    sink.add(entries, from, end);
    written += end - from;
  }

  private void count() {
    report.add(Count.GROUPS, 1);
    report.add(Count.VALUES_WRITTEN, written);
    report.add(Count.ROWS_CUT, rows - written);
    if (rows > report.largest().size()) {
      Bytes shown = typedKeys.visible(key);
      report.offerLargest(
          new Report.Group(
              CellText.cells(shown.array(), 0, Math.min(shown.length(), REPORTED_KEY)),
              new String(key.array(), 0, Math.min(key.length(), REPORTED_KEY), ISO_8859_1),
              rows));
    }
  }
}
