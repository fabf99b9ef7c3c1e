package secsort.mapper;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.job.Job;
import secsort.core.report.Failure;
import secsort.core.report.Place;
import secsort.core.report.Report;
import secsort.core.report.RowLimit;
import secsort.core.report.Status;
import secsort.core.shuffle.ShuffleLine;
import secsort.core.task.Task;
import secsort.mapper.input.FramedInput;
import secsort.mapper.input.Piece;
import secsort.mapper.layout.Layout;
import secsort.mapper.pack.LineSink;
import secsort.mapper.pack.PieceMapper;
import secsort.mapper.pack.PlainLines;
import secsort.mapper.pack.RunPacker;
import secsort.mapper.pack.Segments;

/** The mapper: rows on stdin, shuffle lines on stdout. */
public final class MapperMain extends Task {
  /** The rest of the heap is for growing tables, sorting, and a long row. */
  private static final double BUFFER_SHARE = 0.6;

  private final InputStream in;
  private final OutputStream out;
  private final long bufferBytes;
  private boolean mayStartInQuote;

  /** A mapper that packs runs in a buffer of {@code bufferBytes}. */
  public MapperMain(InputStream in, OutputStream out, long bufferBytes) {
    this.in = in;
    this.out = out;
    this.bufferBytes = bufferBytes;
  }

  public static void main(String[] arguments) {
    long bufferBytes = (long) (Runtime.getRuntime().maxMemory() * BUFFER_SHARE);
    InputStream in = new FileInputStream(FileDescriptor.in);
    System.exit(
        new MapperMain(in, new FileOutputStream(FileDescriptor.out), bufferBytes)
            .execute(arguments));
  }

  @Override
  public void run(Job job, CommandLine line, Report report) throws IOException {
    Layout layout = Layout.fromArguments(job, line);
    mayStartInQuote =
        line.has(Option.REPORT) && layout != null && job.input().quotes(layout.delimiter());
    LineSink sink =
        Boolean.TRUE.equals(line.toggle(Option.PACK, Option.NO_PACK))
            ? new RunPacker(job, bufferBytes, new Segments(out, line.last(Option.SEGMENTS)), report)
            : new PlainLines(out);
    if (line.has(Option.FRAMED)) {
      FramedInput pieces =
          new FramedInput(
              in, (int) line.count(Option.LONGEST_ROW, RowLimit.HIGHEST, RowLimit.HIGHEST), report);
      for (Piece piece = pieces.next(); piece != null; piece = pieces.next()) {
        PieceMapper.map(job, layout, piece, sink, report);
      }
    } else {
      PieceMapper.map(job, layout, Piece.ofStdin(in, job), sink, report);
    }
    sink.finish();
  }

  @Override
  protected String outOfMemory() {
    return "the mapper ran out of memory. Raise --memory (for bin/mapper, SECSORT_MAPPER_HEAP).";
  }

  /**
   * Passes the failure on to the reducer. A bad row in a split that may have begun inside a quoted
   * cell is left to the reducer alone: YARN then finishes the earlier splits, which settle whether
   * the row is real.
   */
  @Override
  protected boolean failsNow(Failure failure) {
    Place place = failure.place();
    try {
      BlockWriter writer = new BlockWriter(out, "write");
      writer.buffer().add(Bytes.of(ShuffleLine.FAILURE_KEY + "\t" + failure.status() + "\n"));
      writer.flush();
      if (mayStartInQuote
          && failure.status() == Status.BAD_DATA
          && place != null
          && place.offset() > 0) {
        in.transferTo(OutputStream.nullOutputStream());
        return false;
      }
      return true;
    } catch (Failure | IOException e) {
      // The failure at hand explains more than this one.
      return true;
    }
  }
}
