package secsort.mapper;

import secsort.core.Job;
import secsort.core.Report;
import secsort.core.Arena;
import secsort.core.FieldOrder;
import secsort.core.ByteStringSet;
import secsort.core.ShuffleLine;
import secsort.core.Count;
import secsort.core.BlockWriter;
import secsort.core.Bytes;

/**
 * Collects rows in a bounded buffer, and flushes it as sorted runs in key order. Hot.
 *
 * <p>Each key is stored once, tagged with its number of rows; each entry is tagged with its key.
 */
final class RunPacker implements LineSink, Segments.Content {
  /** References are ints, so an arena must stay well within 2 GiB. */
  private static final long LARGEST_BUFFER = 1L << 30;

  /** Keys are looked up so many at a time, so that their cache misses overlap. */
  private static final int BATCH = 128;

  private final long capacity;
  private final Segments segments;
  private final Report report;
  private final FieldOrder entryOrder;
  private final RunWriter runs;
  private final ByteStringSet keys = new ByteStringSet();
  private final Arena entries = new Arena();
  private int largestGroup;

  // The rows whose keys have yet to be looked up.
  private final Bytes batchKeys = new Bytes();
  private final int[] batchBounds = new int[BATCH + 1];
  private final int[] batchEntries = new int[BATCH];
  private final int[] batchMembers = new int[BATCH];
  private int batched;

  /** What the buffer had free before this batch. */
  private long room;

  RunPacker(Job job, long capacity, Segments segments, Report report) {
    this.capacity = Math.min(capacity, LARGEST_BUFFER);
    this.segments = segments;
    this.report = report;
    this.entryOrder = new ShuffleLine(job).entryOrder();
    this.runs = new RunWriter(job, this.capacity / 8, report);
  }

  @Override
  public void add(Bytes key, Bytes entry) {
    batchKeys.add(key);
    batchEntries[batched] = entries.add(entry.array(), 0, entry.length(), 0);
    batchBounds[++batched] = batchKeys.length();
    room -= key.length() + entry.length();
    if (batched == BATCH || room <= 0) {
      tagBatch();
      if (room <= 0) {
        finish();
      }
    }
  }

  private void tagBatch() {
    keys.internAll(batchKeys.array(), batchBounds, batched, batchMembers);
    for (int i = 0; i < batched; i++) {
      largestGroup = Math.max(largestGroup, keys.strings().addToTag(batchMembers[i], 1));
      entries.addToTag(batchEntries[i], batchMembers[i]);
    }
    batchKeys.clear();
    batched = 0;
    room = capacity - bytesAtFlush();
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
    tagBatch();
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
    References sortedKeys = new References(names, all(names));
    sorter.sort(sortedKeys, FieldOrder.KEYS, 0, names.count());
    reserveGroups(sortedKeys);
    References grouped = new References(entries, groupEntries(names));
    int from = 0;
    for (int i = 0; i < names.count(); i++) {
      int key = sortedKeys.fetch(i);
      int to = names.tag(key);
      sorter.sort(grouped, entryOrder, from, to);
      runs.startGroup(names.page(key), names.start(key), names.end(key));
      runs.write(grouped, from, to, out);
      from = to;
    }
  }

  private static int[] all(Arena arena) {
    int[] references = new int[arena.count()];
    for (int i = 0, next = arena.first(); next != Arena.NONE; next = arena.next(next)) {
      references[i++] = next;
    }
    return references;
  }

  /** The first half of a counting sort: tags each key with the start of its group. */
  private static void reserveGroups(References sortedKeys) {
    int start = 0;
    for (int i = 0; i < sortedKeys.items.length; i++) {
      int key = sortedKeys.fetch(i);
      int rows = sortedKeys.arena.tag(key);
      sortedKeys.arena.addToTag(key, start - rows);
      start += rows;
    }
  }

  /** The second half. It leaves each key tagged with the end of its group. */
  private int[] groupEntries(Arena names) {
    int[] grouped = new int[entries.count()];
    for (int next = entries.first(); next != Arena.NONE; ) {
      next = groupBatch(names, next, grouped);
    }
    return grouped;
  }

  /** Each loop is kept short, so that many of its cache misses are under way at once. */
  private int groupBatch(Arena names, int first, int[] grouped) {
    int next = first;
    int count = 0;
    for (; count < BATCH && next != Arena.NONE; next = entries.next(next)) {
      batchEntries[count] = next;
      batchMembers[count++] = entries.tag(next);
    }
    names.prefetch(batchMembers, 0, count);
    for (int i = 0; i < count; i++) {
      batchMembers[i] = names.addToTag(batchMembers[i], 1) - 1;
    }
    for (int i = 0; i < count; i++) {
      grouped[batchMembers[i]] = batchEntries[i];
    }
    return next;
  }
}
