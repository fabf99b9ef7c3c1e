package secsort.shuffle.format;

import java.io.IOException;

/** Takes rows in their final order, as runs. A key may have several runs, one after another. */
public interface RunSink {
  /** The run is valid only during the call. */
  void add(Run run) throws IOException;
}
