package secsort.launcher.local;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.LongConsumer;
import secsort.plugin.Chunk;
import secsort.plugin.FileRange;
import secsort.plugin.Frames;

/** Does for one of the pipe engine's mappers what Hadoop's map task does: sends it its input. */
final class Feeder extends Thread {
  private final List<FileRange> ranges;
  private final OutputStream stdin;
  private final LongConsumer onSent;

  Feeder(List<FileRange> ranges, OutputStream stdin, LongConsumer onSent) {
    this.ranges = ranges;
    this.stdin = stdin;
    this.onSent = onSent;
    setDaemon(true);
  }

  @Override
  public void run() {
    try (stdin;
        Frames frames = new Frames(ranges, Frames::openLocal)) {
      DataOutputStream out = new DataOutputStream(stdin);
      Chunk frame = new Chunk();
      while (frames.next(frame)) {
        frame.writeTo(out);
        onSent.accept(frame.length());
      }
    } catch (IOException expected) {
      // The mapper has stopped, and says why. Read errors do not end here: they reach it in a
      // frame.
    }
  }
}
