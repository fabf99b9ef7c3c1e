package secsort.mapper.pack;

import secsort.core.bytes.Arena;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.job.Job;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.ShuffleLine;

/** Collects rows in a bounded buffer, and flushes it as sorted runs in key order. Hot. */
public final class RunPacker implements LineSink, Segments.Content {
  /** References are ints, so an arena must stay well within 2 GiB. */
  private static final long LARGEST_BUFFER = 1L << 30;

  /** The most that a row costs beside its text: with a new key, in the largest group. */
  private static final int ROW_OVERHEAD = 96;

  private final Job job;
  private final ShuffleLine format;
  private final long capacity;
  private final Segments segments;
  private final Report report;
  private RowKeys keys = new RowKeys();
  private Entries entries;

  /** True until an entry proves to be something else. */
  private boolean shortNumbers;

  /** About what the buffer has free. It is exact whenever the keys have been settled. */
  private long room;

  public RunPacker(Job job, long capacity, Segments segments, Report report) {
    this.job = job;
    this.format = new ShuffleLine(job);
    this.capacity = Math.min(capacity, LARGEST_BUFFER);
    this.segments = segments;
    this.report = report;
    this.shortNumbers = format.hasSpelling();
    this.entries = newEntries();
  }

  private Entries newEntries() {
    return shortNumbers
        ? new ShortNumbers(job.sort().get(0).descending())
        : new AnyEntries(format.entryOrder());
  }

  @Override
  public void add(Bytes key, Bytes entry) {
    while (!entries.add(entry)) {
      shortNumbers = false;
      finish();
    }
    room -= key.length() + entry.length() + ROW_OVERHEAD;
    if (keys.add(key) || room <= 0) {
      keys.settle();
      room = capacity - keys.bytesAtFlush() - entries.bytesAtFlush(keys.largestGroup());
      if (room <= 0) {
        finish();
      }
    }
  }

  @Override
  public void finish() {
    keys.settle();
    if (keys.largestGroup() > 0) {
      segments.write(this);
      report.add(Count.BUFFERS_FLUSHED, 1);
    }
    keys = new RowKeys();
    entries = newEntries();
  }

  @Override
  public void writeTo(BlockWriter out) {
    RowKeys.Grouping groups = keys.group();
    entries.arrange(groups.positions(), keys.largestGroup());
    RunWriter writer = new RunWriter(job, capacity / 8, out, report);
    for (int i = 0; i < groups.ends().length; i++) {
      writeGroup(groups, i, writer);
    }
  }

  private void writeGroup(RowKeys.Grouping groups, int index, RunWriter writer) {
    Arena names = groups.keys().arena;
    int key = groups.keys().fetch(index);
    writer.startGroup(names.page(key), names.start(key), names.end(key));
    entries.writeSorted(index == 0 ? 0 : groups.ends()[index - 1], groups.ends()[index], writer);
    writer.endRun();
  }
}
