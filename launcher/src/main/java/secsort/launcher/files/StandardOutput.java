package secsort.launcher.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.commons.io.IOUtils;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.job.PartFilters;
import secsort.core.report.CheckedOutput;
import secsort.core.report.Failure;
import secsort.launcher.process.Workspace;
import secsort.reducer.output.PartStream;

/**
 * Prints parts on stdout. Those of a user's command follow one another. Otherwise, if there are
 * several, the reducers have put the shuffle key before each line, and the parts are merged by it
 * without a line being held.
 */
public final class StandardOutput implements Destination {
  public static final String PURPOSE = "write the result";
  private static final int BLOCK = 64 * 1024;

  private final PartFilters filters;

  public StandardOutput(PartFilters filters) {
    this.filters = filters;
  }

  /** Whether so many parts are merged by their keys, and compressed only then. */
  public boolean merges(int parts) {
    return parts > 1 && !filters.hasCommand();
  }

  @Override
  public void prepare(Workspace workspace) {}

  @Override
  public void deliver(List<Location> parts) {
    OutputStream stdout = CheckedOutput.stdout(PURPOSE);
    try {
      if (merges(parts.size())) {
        try (PartStream result = new PartStream(stdout, filters, Path.of(""))) {
          merge(parts, new BlockWriter(result.lines()));
          result.finish();
        }
        return;
      }
      for (Location part : parts) {
        try (InputStream in = part.open()) {
          IOUtils.copy(in, stdout, BLOCK);
        }
      }
    } catch (IOException e) {
      throw Failure.cannot("read the result's parts", e);
    }
  }

  private static void merge(List<Location> parts, BlockWriter out) throws IOException {
    PriorityQueue<KeyedPart> queue =
        new PriorityQueue<>((a, b) -> a.key.compareTo(b.key.array(), 0, b.key.length()));
    for (Location location : parts) {
      new KeyedPart(location.open()).enqueueUnlessDone(queue);
    }
    while (!queue.isEmpty()) {
      KeyedPart part = queue.remove();
      boolean ended = false;
      while (!ended && part.hasMore()) {
        ended = part.copyUpTo('\n', out.buffer());
      }
      out.buffer().add('\n');
      part.enqueueUnlessDone(queue);
    }
    out.flush();
  }

  private static final class KeyedPart {
    private final InputStream in;
    private final byte[] block = new byte[BLOCK + EightBytes.SLACK];
    private final Bytes key = new Bytes();
    private int at;
    private int end;

    KeyedPart(InputStream in) {
      this.in = in;
    }

    void enqueueUnlessDone(PriorityQueue<KeyedPart> queue) throws IOException {
      key.clear();
      while (hasMore()) {
        if (copyUpTo('\t', key)) {
          queue.add(this);
          return;
        }
      }
      in.close();
    }

    boolean hasMore() throws IOException {
      if (at == end) {
        at = 0;
        end = in.readNBytes(block, 0, BLOCK);
      }
      return at < end;
    }

    /** Copies from the current block, and tells whether it met the stop, which it then skips. */
    boolean copyUpTo(char stop, Bytes target) {
      int found = EightBytes.indexOf(block, at, end, stop);
      target.add(block, at, found);
      at = Math.min(found + 1, end);
      return found < end;
    }
  }
}
