package secsort.mapper.input;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import secsort.core.report.Failure;
import secsort.core.report.Place;
import secsort.core.report.Printable;
import secsort.core.report.Report;
import secsort.core.report.Status;

/** Takes apart the frames in which the plug-in's {@code Frames} sends pieces of files. */
public final class FramedInput {
  private final DataInputStream in;

  private final Report report;
  private final int longestRow;

  /** Each piece that is read to its end leaves a receipt in the report. */
  public FramedInput(InputStream in, int longestRow, Report report) {
    this.longestRow = longestRow;
    this.report = report;
    // A small buffer serves the frames' heads, and lets the blocks bypass it.
    this.in = new DataInputStream(new BufferedInputStream(in, 256));
  }

  /** The next piece, once the previous one has been read to its end; null after the last. */
  public @Nullable Piece next() throws IOException {
    try {
      if (!in.readBoolean()) {
        return null;
      }
      int rank = in.readInt();
      String source = in.readUTF();
      long offset = in.readLong();
      Piece.Origin origin = in.readBoolean() ? Piece.Origin.TO_END : Piece.Origin.CUT;
      return new Piece(
          source, offset, origin, new Blocks(rank, new Place(source, offset, 0)), longestRow);
    } catch (EOFException e) {
      throw cutOff();
    }
  }

  /** No IOException, which a decompressor's caller would take for a damaged file. */
  private static Failure cutOff() {
    return new Failure(Status.PEER_LEFT, "the mapper's input broke off.");
  }

  private final class Blocks extends InputStream {
    private final Place place;
    private int left;
    private boolean ended;

    private final int rank;
    private long received;

    Blocks(int rank, Place place) {
      this.rank = rank;
      this.place = place;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int at, int room) throws IOException {
      if (left == 0 && !startBlock()) {
        return -1;
      }
      int count = in.read(target, at, Math.min(room, left));
      if (count < 0) {
        throw cutOff();
      }
      left -= count;
      received += count;
      return count;
    }

    private boolean startBlock() throws IOException {
      try {
        left = ended ? 0 : in.readInt();
        if (left < 0) {
          throw new Failure(
              Status.FAILED, place, "cannot be read: " + Printable.whole(in.readUTF()));
        }
      } catch (EOFException e) {
        throw cutOff();
      }
      if (left == 0 && !ended) {
        report.receipts().add(new Report.Receipt(rank, place.offset(), place.offset() + received));
      }
      ended = left == 0;
      return !ended;
    }
  }
}
