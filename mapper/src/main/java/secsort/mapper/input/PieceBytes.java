package secsort.mapper.input;

import java.io.EOFException;
import java.io.IOException;
import java.util.zip.CRC32C;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Status;
import secsort.plugin.BlockInput;

/**
 * A piece's own bytes, counted and summed. An error is no IOException here, which a decompressor
 * would take for damage.
 */
final class PieceBytes extends BlockInput {
  private final Piece piece;
  private final CRC32C checksum = new CRC32C();
  private long count;

  PieceBytes(Piece piece) {
    this.piece = piece;
  }

  int checksum() {
    return (int) checksum.getValue();
  }

  boolean isGrowing() {
    return piece.offset() + count > piece.plannedLength();
  }

  long count() {
    return count;
  }

  @Override
  public int read(byte[] target, int at, int room) {
    try {
      int read = piece.bytes().read(target, at, room);
      count += Math.max(0, read);
      checksum.update(target, at, Math.max(0, read));
      return read;
    } catch (EOFException e) {
      throw Piece.brokeOff();
    } catch (IOException e) {
      throw new Failure(
          Status.FAILED,
          piece.place(0),
          "cannot be read: " + Printable.whole(String.valueOf(e.getMessage())) + ".");
    }
  }
}
