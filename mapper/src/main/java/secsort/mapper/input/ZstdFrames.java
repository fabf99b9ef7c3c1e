package secsort.mapper.input;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdDirectBufferDecompressingStreamNoFinalizer;
import com.github.luben.zstd.ZstdIOException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import secsort.core.report.Failure;
import secsort.core.report.Status;
import secsort.plugin.BlockInput;

/**
 * zstd frames, one after another. The library's own stream can take a later frame that is cut short
 * for the end.
 */
final class ZstdFrames extends BlockInput {
  private static final int BLOCK = 32 * 1024;

  /** The window of {@code zstd --long} without a number, as a power of two. */
  private static final int USUAL_WINDOW = 27;

  private static final int LARGEST_WINDOW = 31;

  private final Piece piece;
  private final int mostWindow;
  private final Frames frames;
  private final ByteBuffer text = ByteBuffer.allocateDirect(BLOCK).flip();

  private ZstdFrames(Piece piece, InputStream in) throws IOException {
    this.piece = piece;
    this.mostWindow =
        Math.max(
            USUAL_WINDOW,
            Math.min(
                LARGEST_WINDOW, 63 - Long.numberOfLeadingZeros(piece.limits().memoryMiB() << 20)));
    this.frames = new Frames(in);
    frames.setLongMax(mostWindow);
  }

  static InputStream open(Piece piece, InputStream in) throws IOException {
    try {
      return new ZstdFrames(piece, in);
    } catch (LinkageError e) {
      throw Failure.noNativeCode("zstd", e);
    }
  }

  @Override
  public int read(byte[] target, int at, int room) throws IOException {
    while (!text.hasRemaining()) {
      if (frames.ended && !frames.hasRemaining()) {
        return -1;
      }
      boolean hadNoInput = frames.ended;
      if (decompress() == 0 && hadNoInput && frames.hasRemaining()) {
        throw new EOFException();
      }
    }
    int count = Math.min(room, text.remaining());
    text.get(target, at, count);
    return count;
  }

  private int decompress() throws IOException {
    try {
      return frames.read(text.clear());
    } catch (ZstdIOException e) {
      if (e.getErrorCode() != Zstd.errFrameParameterWindowTooLarge()
          || mostWindow == LARGEST_WINDOW) {
        throw e;
      }
      throw new Failure(
          Status.FAILED,
          piece.place(0),
          "this .zst file was made with a window of more than "
              + (1 << (mostWindow - 20))
              + " MiB, which does not fit --memory. Raise that (zstd --long=31 needs 2G), or pipe"
              + " it in: zstd -dc --long=31 FILE | secsort ... -");
    } finally {
      text.flip();
    }
  }

  @Override
  public void close() {
    frames.close();
  }

  private static final class Frames extends ZstdDirectBufferDecompressingStreamNoFinalizer {
    private final InputStream in;
    private final byte[] block = new byte[BLOCK];
    boolean ended;

    Frames(InputStream in) {
      super(ByteBuffer.allocateDirect(BLOCK).flip());
      this.in = in;
    }

    @Override
    protected ByteBuffer refill(ByteBuffer packed) {
      try {
        int count = in.read(block);
        ended = count < 0;
        return packed.clear().put(block, 0, Math.max(0, count)).flip();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
