package secsort.launcher.local;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.report.Failure;
import secsort.core.shuffle.Run;
import secsort.core.shuffle.RunBytes;
import secsort.core.shuffle.RunSource;
import secsort.launcher.process.Workspace;

/**
 * One thread's full buffers, one after another in a temporary file. Each keeps a sparse index in
 * memory, and a reader of one holds 16 KiB and a run.
 *
 * <pre>
 * record = length:int keyLength:int key run       the run as {@link RunBytes}
 * </pre>
 */
final class SpillFile implements Closeable {
  private static final String WRITE = "write a temporary file under TMPDIR";
  private static final int BLOCK = 16 * 1024;

  private final Workspace workspace;
  private @Nullable FileChannel file;

  SpillFile(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Writes runs that take about {@code weight} bytes. */
  StoredRuns append(RunSource runs, long weight) {
    try {
      if (file == null) {
        file = workspace.newFile();
      }
      return append(runs, weight / StoredRuns.SAMPLES / 2, file);
    } catch (IOException e) {
      throw Failure.cannot(WRITE, e);
    }
  }

  private static StoredRuns append(RunSource runs, long stretch, FileChannel file)
      throws IOException {
    BlockWriter writer = new BlockWriter(Channels.newOutputStream(file));
    Bytes out = writer.buffer();
    List<StoredRuns.Sample> samples = new ArrayList<>();
    List<Long> offsets = new ArrayList<>(List.of(file.position()));
    long offset = file.position();
    for (Run run = runs.next(); run != null; ) {
      Bytes first = StoredRuns.Sample.of(run.key.array(), 0, run.key.length(), 0).key();
      long length = 0;
      for (; run != null && length <= stretch; run = runs.next()) {
        Bytes record = new Bytes();
        length += write(run, record);
        out.add(record);
      }
      samples.add(new StoredRuns.Sample(first, length));
      offset += length;
      offsets.add(offset);
    }
    writer.flush();
    return new Spill(file, samples, offsets);
  }

  private static int write(Run run, Bytes out) {
    int start = out.length();
    out.addLong(0);
    out.add(run.key);
    RunBytes.write(run, run.from, out);
    EightBytes.set(out.array(), start, (long) run.key.length() << 32 | (out.length() - start));
    return out.length() - start;
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  /** The {@code offsets} are where each sample's stretch starts, and where the last one ends. */
  private record Spill(FileChannel file, List<Sample> samples, List<Long> offsets)
      implements StoredRuns {
    @Override
    public RunSource open(Bytes from, @Nullable Bytes to) {
      int first = Math.max(0, samplesBelow(from) - 1);
      return new Reader(
          file,
          offsets.get(first),
          offsets.get(to == null ? samples.size() : samplesBelow(to)),
          from,
          to);
    }

    private int samplesBelow(Bytes bound) {
      // The comparator never answers 0, so the search ends before all equal samples.
      return -1
          - Collections.binarySearch(
              samples,
              new Sample(bound, 0),
              (sample, wanted) -> sample.compareTo(wanted) < 0 ? -1 : 1);
    }
  }

  private static final class Reader implements RunSource {
    private final FileChannel file;
    private final long end;
    private final @Nullable Bytes to;
    private final Bytes window = new Bytes();
    private final RunBytes runBytes = new RunBytes();
    private final Run run = new Run();
    private @Nullable Bytes from;
    private long position;
    private int at;

    Reader(FileChannel file, long start, long end, Bytes from, @Nullable Bytes to) {
      this.file = file;
      this.position = start;
      this.end = end;
      this.from = from;
      this.to = to;
    }

    @Override
    public @Nullable Run next() throws IOException {
      while (at < window.length() || position < end) {
        require(Long.BYTES);
        long lengths = EightBytes.get(window.array(), at);
        require((int) lengths);
        int key = at + Long.BYTES;
        int keyEnd = key + (int) (lengths >>> 32);
        at += (int) lengths;
        if (to != null && to.compareTo(window.array(), key, keyEnd) <= 0) {
          return null;
        }
        if (from == null || from.compareTo(window.array(), key, keyEnd) <= 0) {
          from = null;
          run.key.set(window.array(), key, keyEnd);
          run.entries.clear();
          runBytes.read(window.array(), keyEnd, run);
          return run;
        }
      }
      return null;
    }

    private void require(int length) throws IOException {
      if (at + length <= window.length()) {
        return;
      }
      int kept = window.length() - at;
      System.arraycopy(window.array(), at, window.array(), 0, kept);
      window.setLength(kept);
      at = 0;
      while (window.length() < length) {
        int room = (int) Math.min(BLOCK, end - position);
        int count =
            file.read(ByteBuffer.wrap(window.reserve(room), window.length(), room), position);
        if (count <= 0) {
          throw new EOFException("a temporary file ends early");
        }
        position += count;
        window.setLength(window.length() + count);
      }
    }
  }
}
