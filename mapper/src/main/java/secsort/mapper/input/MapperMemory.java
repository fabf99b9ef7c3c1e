package secsort.mapper.input;

import java.io.IOException;
import secsort.base.report.ReadLimits;

/**
 * One mapper's heap. Its buffer has most of it, and gives way to a long row, xz's dictionary or a
 * typed file's pages.
 */
public final class MapperMemory {
  /** The rest is for a batch, the sort, and the values of {@code --distinct}. */
  private static final double BUFFER_SHARE = 0.7;

  /** The young generation, the look at a file's first lines, and a batch of many columns. */
  private static final long LEAST_BESIDE_BUFFER = 22 << 20;

  /** A column's name in its several forms, or what finds a column of the job in each row. */
  private static final int BYTES_PER_COLUMN = 320;

  /** A reader leaves the rows a quarter of the buffer, or this much of a large one. */
  private static final long MOST_BESIDE_READER = 160 << 20;

  /** The holder of the buffer. */
  public interface Buffer {
    /** Empties it if it is larger than {@link #leftForBuffer}. */
    void fit() throws IOException;
  }

  private final ReadLimits limits;
  private final long bufferBytes;
  private Buffer buffer = () -> {};
  private long rowBytes;
  private long columnBytes;
  private long readerBytes;

  public MapperMemory(ReadLimits limits, long bufferBytes) {
    this.limits = limits;
    this.bufferBytes = bufferBytes;
  }

  /** That of a mapper with just the heap that the limits count on. */
  public MapperMemory(ReadLimits limits) {
    this(limits, bufferIn(limits.heapMiB() << 20));
  }

  /** The bytes that a buffer may have in a heap of that size. */
  public static long bufferIn(long heapBytes) {
    return Math.max(
        heapBytes / 4,
        Math.min((long) (heapBytes * BUFFER_SHARE), heapBytes - LEAST_BESIDE_BUFFER));
  }

  public ReadLimits limits() {
    return limits;
  }

  public void shareWith(Buffer holder) {
    buffer = holder;
  }

  public long leftForBuffer() {
    return bufferBytes - ReadLimits.COPIES * rowBytes - columnBytes - readerBytes;
  }

  /** Makes room for a row that has reached that length, until its batch is done. */
  public void reserveForRow(long length) throws IOException {
    if (length > rowBytes) {
      rowBytes = length;
      buffer.fit();
    }
  }

  /** Makes room for so many columns: those of the header and those of the job together. */
  public void reserveForColumns(int count) throws IOException {
    columnBytes = (long) BYTES_PER_COLUMN * count;
    buffer.fit();
  }

  public void batchDone() {
    rowBytes = 0;
  }

  /** The most that a file's reader may keep: xz's dictionary, or a typed file's pages. */
  public long mostForReader() {
    long buffer = Math.max(bufferBytes, bufferIn(limits.heapMiB() << 20));
    return buffer - Math.min(buffer / 4, MOST_BESIDE_READER);
  }

  /** The heap in which a reader may keep so many bytes. */
  public static long heapMiBFor(long readerBytes) {
    long buffer = readerBytes + Math.min(readerBytes / 3, MOST_BESIDE_READER);
    return (Math.max((long) (buffer / BUFFER_SHARE), buffer + LEAST_BESIDE_BUFFER) >> 20) + 1;
  }

  /** Makes room for what a reader keeps, in the place of what it kept before. */
  public void reserveForReader(long bytes) throws IOException {
    readerBytes = bytes;
    buffer.fit();
  }

  public long bufferBytes() {
    return bufferBytes;
  }

  /** The most that a filter of {@code --distinct} may take. */
  public long forFilter() {
    return bufferBytes / 8;
  }

  /**
   * The local engine's heap is larger than its threads' shares by the room of zstd's windows. That
   * part stays out of memory only while it is untouched, so a buffer's memory must be reused at
   * once.
   */
  public void bufferEmptied() {
    if (limits.windowMiB() > 0) {
      System.gc();
    }
  }
}
