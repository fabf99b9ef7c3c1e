package secsort.launcher.local;

import java.io.IOException;
import java.util.zip.CRC32C;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.disk.TemporaryFile;
import secsort.core.shuffle.Run;
import secsort.core.shuffle.RunBytes;

/** Writes one {@link Spill} at a file's end. */
final class SpillWriter {
  /** Small runs share a block, and so its checksum. */
  private static final int BLOCK = 4096;

  private final TemporaryFile file;
  private final BlockWriter out;
  private final long start;
  private final long stretch;
  private final CRC32C checksum = new CRC32C();
  private final Bytes block = new Bytes();
  private final Bytes offsets = new Bytes();
  private long position;
  private long nextMark;
  private int longestBlock;
  private int longestKey;

  /** The runs will take at most about {@code weight} bytes. */
  SpillWriter(TemporaryFile file, long weight) {
    this.file = file;
    this.out = new BlockWriter(file.appender());
    this.start = file.length();
    this.position = start;
    this.stretch = weight / StoredRuns.MARKS;
  }

  void add(Run run) throws IOException {
    if (block.length() == 0) {
      if (position >= nextMark) {
        offsets.addLong(position);
        nextMark = position + stretch;
      }
      block.addLong(0);
    }
    int at = block.length();
    block.addLong(0);
    block.add(run.key);
    RunBytes.write(run, run.from, block);
    EightBytes.set(
        block.array(), at, (long) run.key.length() << Integer.SIZE | (block.length() - at));
    longestBlock = Math.max(longestBlock, block.length());
    longestKey = Math.max(longestKey, run.key.length());
    if (block.length() >= Math.min(BLOCK, stretch)) {
      writeBlock();
    }
  }

  Spill finish() throws IOException {
    if (block.length() > 0) {
      writeBlock();
    }
    long end = position;
    offsets.addLong(end);
    block.addLong(0);
    block.add(offsets);
    writeBlock();
    out.flush();
    return new Spill(file, start, end, (int) (position - end), longestBlock, longestKey);
  }

  private void writeBlock() throws IOException {
    byte[] bytes = block.array();
    long length = (long) block.length() << Integer.SIZE;
    EightBytes.set(bytes, 0, length);
    checksum.reset();
    checksum.update(bytes, Spill.LENGTH_AT, block.length() - Spill.LENGTH_AT);
    EightBytes.set(bytes, 0, length | checksum.getValue());
    out.add(block);
    position += block.length();
    block.clear();
  }
}
