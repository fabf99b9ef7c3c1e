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
  private final TemporaryFile file;
  private final BlockWriter out;
  private final long start;
  private final long stretch;
  private final CRC32C checksum = new CRC32C();
  private final Bytes record = new Bytes();
  private final Bytes offsets = new Bytes();
  private long position;
  private long nextMark;
  private int longestRecord;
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
    if (position >= nextMark) {
      offsets.addLong(position);
      nextMark = position + stretch;
    }
    startRecord();
    record.add(run.key);
    RunBytes.write(run, run.from, record);
    longestRecord = Math.max(longestRecord, record.length());
    longestKey = Math.max(longestKey, run.key.length());
    writeRecord(run.key.length());
  }

  Spill finish() throws IOException {
    long end = position;
    offsets.addLong(end);
    startRecord();
    record.add(offsets);
    writeRecord(0);
    out.flush();
    return new Spill(file, start, end, (int) (position - end), longestRecord, longestKey);
  }

  private void startRecord() {
    record.clear();
    record.setLength(Spill.KEY_AT);
  }

  private void writeRecord(int keyLength) throws IOException {
    byte[] bytes = record.array();
    int length = record.length();
    EightBytes.set(bytes, Spill.LENGTH_AT, (long) keyLength << Integer.SIZE | length);
    checksum.reset();
    checksum.update(bytes, Spill.LENGTH_AT, length - Spill.LENGTH_AT);
    EightBytes.set(bytes, 0, (long) length << Integer.SIZE | checksum.getValue());
    out.add(record);
    position += length;
  }
}
