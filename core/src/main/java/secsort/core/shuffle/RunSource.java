package secsort.core.shuffle;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Runs in the order of {@link Run#precedes}, from a buffer, a spill file or shuffle lines. */
public interface RunSource {
  /** The next run, which is valid until the next call; null after the last. */
  @Nullable Run next() throws IOException;
}
