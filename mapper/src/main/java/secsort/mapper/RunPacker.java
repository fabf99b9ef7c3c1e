package secsort.mapper;

import secsort.core.Arena;
import secsort.core.BlockWriter;
import secsort.core.ByteStringSet;
import secsort.core.Bytes;
import secsort.core.Count;
import secsort.core.FieldOrder;
import secsort.core.Job;
import secsort.core.Report;
import secsort.core.ShuffleLine;

/**
 * Collects rows in a bounded buffer, and flushes it as sorted runs in key order. Hot.
 *
 * <p>Each key is stored once, tagged with its number of rows; each entry is tagged with its key.
 */
final class RunPacker implements LineSink, Segments.Content {
  /** References are ints, so an arena must stay well within 2 GiB. */
  private static final long LARGEST_BUFFER = 1L << 30;

  private final long capacity;
  private final Segments segments;
  private final Report report;
  private final FieldOrder entryOrder;
  private final RunWriter runs;
  private final ByteStringSet keys = new ByteStringSet();
  private final Arena entries = new Arena();
  private int largestGroup;

  RunPacker(Job job, long capacity, Segments segments, Report report) {
    this.capacity = Math.min(capacity, LARGEST_BUFFER);
    this.segments = segments;
    this.report = report;
    this.entryOrder = new ShuffleLine(job).entryOrder();
    this.runs = new RunWriter(job, this.capacity / 8, report);
  }

  @Override
  public void add(Bytes key, Bytes entry) {
    int keyReference = keys.intern(key.array(), 0, key.length());
    largestGroup = Math.max(largestGroup, keys.strings().addToTag(keyReference, 1));
    entries.add(entry.array(), 0, entry.length(), keyReference);
    if (bytesAtFlush() >= capacity) {
      finish();
    }
  }

  /** What the buffer holds, and what {@link #writeTo} will allocate beside it. */
  private long bytesAtFlush() {
    long keyCount = keys.strings().count();
    return keys.size()
        + entries.size()
        + Integer.BYTES * (entries.count() + keyCount)
        + PrefixSorter.BYTES_PER_ITEM * Math.max(keyCount, largestGroup);
  }

  @Override
  public void finish() {
    if (entries.count() > 0) {
      segments.write(this);
      report.add(Count.BUFFERS_FLUSHED, 1);
      keys.clear();
      entries.clear();
      largestGroup = 0;
    }
  }

  @Override
  public void writeTo(BlockWriter out) {
    Arena names = keys.strings();
    PrefixSorter sorter = new PrefixSorter(Math.max(names.count(), largestGroup));
    int[] sortedKeys = new int[names.count()];
    for (int i = 0, key = names.first(); key != Arena.NONE; key = names.next(key)) {
      sortedKeys[i++] = key;
    }
    sorter.sort(names, FieldOrder.KEYS, sortedKeys, 0, sortedKeys.length);
    int[] grouped = groupEntries(names, sortedKeys);
    int from = 0;
    for (int key : sortedKeys) {
      int to = names.tag(key);
      sorter.sort(entries, entryOrder, grouped, from, to);
      runs.startGroup(names.page(key), names.start(key), names.end(key));
      runs.write(entries, grouped, from, to, out);
      from = to;
    }
  }

  /** A counting sort by key. It leaves each key tagged with the end of its group. */
  private int[] groupEntries(Arena names, int[] sortedKeys) {
    int start = 0;
    for (int key : sortedKeys) {
      int rows = names.tag(key);
      names.addToTag(key, start - rows);
      start += rows;
    }
    int[] grouped = new int[entries.count()];
    for (int entry = entries.first(); entry != Arena.NONE; entry = entries.next(entry)) {
      grouped[names.addToTag(entries.tag(entry), 1) - 1] = entry;
    }
    return grouped;
  }
}
