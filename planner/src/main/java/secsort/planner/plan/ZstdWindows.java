package secsort.planner.plan;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import secsort.base.report.Failure;
import secsort.base.report.ReadLimits;
import secsort.mapper.input.Codec;
import secsort.mapper.input.ZstdFrames;
import secsort.planner.files.InputFile;

/**
 * Looks at the inputs for the window that zstd will need. It lies outside the heap, which cannot
 * give way once it is filled.
 */
final class ZstdWindows {
  /** Further files are opened only if their names say zstd. */
  private static final int LOCAL_FILES = 1000;

  private ZstdWindows() {}

  /** The largest, in MiB; 0 if there is none. A remote file is dear to open, so only one is. */
  static long largestOf(List<InputFile> inputs) {
    long largest = 0;
    for (int rank = 0; rank < inputs.size(); rank++) {
      InputFile input = inputs.get(rank);
      boolean isNamedSo = Codec.byName(input.uri()) == Codec.ZSTD;
      if (input.location().isLocal()
          ? isNamedSo || rank < LOCAL_FILES
          : isNamedSo && largest == 0) {
        largest = Math.max(largest, of(input));
      }
    }
    return largest;
  }

  /** In MiB. A later frame may have any of the usual levels. */
  static long of(InputFile input) {
    if (input.isStream()) {
      return 0;
    }
    try (InputStream in = input.open()) {
      long bytes = ZstdFrames.windowOf(in);
      return bytes == 0 ? 0 : Math.max(ReadLimits.USUAL_WINDOW_MIB, ((bytes - 1) >> 20) + 1);
    } catch (IOException e) {
      throw Failure.cannot("read the input", e);
    }
  }
}
