package secsort.launcher;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongConsumer;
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
      for (ByteBuffer frame = frames.next(); frame != null; frame = frames.next()) {
        stdin.write(frame.array(), 0, frame.limit());
        onSent.accept(frame.limit());
      }
    } catch (IOException expected) {
      // The mapper has stopped, and says why. Read errors do not end here: they reach it in a frame.
    }
  }
}
