package secsort.launcher.local;

import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Arena;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.disk.TemporaryFile;
import secsort.core.shuffle.Run;
import secsort.core.shuffle.RunBytes;
import secsort.core.shuffle.RunSource;

/** Reads the runs of a range of keys from a {@link Spill}, and verifies each block. */
final class SpillReader implements RunSource {
  private static final int BLOCK = 16 * 1024;

  private final Spill spill;
  private final long end;
  private final @Nullable Bytes to;
  private final Bytes window = new Bytes();
  private final CRC32C checksum = new CRC32C();
  private final RunBytes runBytes = new RunBytes();
  private final Run run = new Run();
  private @Nullable Bytes from;
  private long position;
  private int at;
  private int blockEnd;

  /** The keys' runs lie between the two places in the file. */
  SpillReader(Spill spill, long start, long end, Bytes from, @Nullable Bytes to) {
    this.spill = spill;
    this.position = start;
    this.end = end;
    this.from = from;
    this.to = to;
  }

  /**
   * Its window and its run, whose arrays may be twice their content. A long block stays only in the
   * run.
   */
  static long bytesNeeded(int longestBlock) {
    long usual = 2L * BLOCK + 8L * Run.USUAL_BYTES;
    return longestBlock < BLOCK
        ? usual
        : usual + Arena.PAGE + longestBlock + 2L * Math.min(longestBlock, Bytes.LARGEST_KEPT);
  }

  static void verify(byte[] bytes, int from, int length, CRC32C checksum) {
    checksum.reset();
    checksum.update(bytes, from + Spill.LENGTH_AT, length - Spill.LENGTH_AT);
    if ((int) checksum.getValue() != (int) EightBytes.get(bytes, from)) {
      throw TemporaryFile.damaged();
    }
  }

  @Override
  public @Nullable Run next() {
    run.entries.clear();
    while (at < window.length() || position < end) {
      if (at == blockEnd) {
        startBlock();
      }
      byte[] bytes = window.array();
      long lengths = EightBytes.get(bytes, at);
      int key = at + Spill.HEAD;
      int keyEnd = key + (int) (lengths >>> Integer.SIZE);
      at += (int) lengths;
      if (at == window.length()) {
        window.clear();
        at = 0;
        blockEnd = 0;
      }
      if (to != null && to.compareTo(bytes, key, keyEnd) <= 0) {
        return null;
      }
      if (from == null || from.compareTo(bytes, key, keyEnd) <= 0) {
        from = null;
        run.key.set(bytes, key, keyEnd);
        runBytes.read(bytes, keyEnd, run);
        return run;
      }
    }
    return null;
  }

  private void startBlock() {
    require(Spill.HEAD);
    long length = EightBytes.get(window.array(), at) >>> Integer.SIZE;
    if (length <= Spill.HEAD || length > spill.longestBlock()) {
      throw TemporaryFile.damaged();
    }
    require((int) length);
    verify(window.array(), at, (int) length, checksum);
    blockEnd = at + (int) length;
    at += Spill.HEAD;
  }

  /** A long block is read to its end and no further, so that the window can go after it. */
  private void require(int length) {
    int kept = window.length() - at;
    if (kept >= length) {
      return;
    }
    if (length - kept > end - position) {
      throw TemporaryFile.damaged();
    }
    System.arraycopy(window.array(), at, window.array(), 0, kept);
    window.setLength(kept);
    at = 0;
    int count = (int) Math.min(Math.max(length - kept, BLOCK), end - position);
    spill.file().read(position, count, window);
    position += count;
  }
}
