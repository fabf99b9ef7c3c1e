package secsort.launcher.tables;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.ReadLimits;
import secsort.core.report.Status;
import secsort.formats.parquet.read.ParquetFooter;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Storage;

/**
 * Reads the inputs' footers in their order. It fetches the tails of many files at a time, since a
 * remote file system answers slowly.
 */
final class Footers {
  private static final int BATCH = 64;

  /** Most footers lie within so many last bytes. */
  private static final int TAIL = 64 * 1024;

  private final List<InputFile> inputs;
  private final List<Integer> ranks;
  private final InputFile typed;
  private final ReadLimits limits;
  private final Deque<byte[]> tails = new ArrayDeque<>();
  private int fetched;

  /** The input {@code typed} is known to be a Parquet file. */
  Footers(List<InputFile> inputs, List<Integer> ranks, InputFile typed, ReadLimits limits) {
    this.typed = typed;
    this.inputs = inputs;
    this.ranks = ranks;
    this.limits = limits;
  }

  /** The footer of the input that has the next of the ranks. Its failures have no place. */
  ParquetFooter next(InputFile input) throws IOException {
    if (tails.isEmpty()) {
      fetch(input.location().storage());
    }
    byte[] tail = tails.remove();
    int length;
    try {
      length = ParquetFooter.lengthBefore(tail, input.length());
    } catch (Failure e) {
      throw TypedFiles.includes(input)
          ? e
          : new Failure(
              Status.BAD_DATA,
              "this is no Parquet file, but "
                  + Printable.whole(typed.name())
                  + " is. Run a job for each kind, or leave this one out.");
    }
    if (length > limits.longestFooter()) {
      throw new Failure(
          Status.OVER_LIMIT,
          "its footer is over the limit of "
              + (limits.longestFooter() >> 20)
              + " MiB"
              + ReadLimits.MORE_MEMORY
              + ". Or have the file written with fewer row groups.");
    }
    if (length + ParquetFooter.TRAILER > tail.length) {
      tail =
          input
              .location()
              .storage()
              .read(List.of(tailOf(input, length + ParquetFooter.TRAILER)))
              .get(0);
    }
    return new ParquetFooter(tail, input.length());
  }

  private void fetch(Storage storage) throws IOException {
    List<Storage.Slice> slices = new ArrayList<>();
    while (fetched < ranks.size()
        && slices.size() < BATCH
        && inputs.get(ranks.get(fetched)).location().storage() == storage) {
      slices.add(tailOf(inputs.get(ranks.get(fetched++)), TAIL));
    }
    tails.addAll(storage.read(slices));
  }

  private static Storage.Slice tailOf(InputFile input, int most) {
    int length = (int) Math.min(most, input.length());
    return new Storage.Slice(input, input.length() - length, length);
  }
}
