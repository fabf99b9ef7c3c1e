package secsort.mapper.input;

import com.github.luben.zstd.ZstdDecompressCtx;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import secsort.plugin.BlockInput;

/**
 * zstd frames, one after another. The library's own stream can take a later frame that is cut short
 * for the end.
 */
final class ZstdFrames extends BlockInput {
  private static final int BLOCK = 32 * 1024;

  private final InputStream in;
  private final ZstdDecompressCtx zstd = new ZstdDecompressCtx();
  private final byte[] block = new byte[BLOCK];
  private final ByteBuffer packed = ByteBuffer.allocateDirect(BLOCK).flip();
  private final ByteBuffer text = ByteBuffer.allocateDirect(BLOCK).flip();
  private boolean betweenFrames;

  ZstdFrames(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(byte[] target, int at, int room) throws IOException {
    while (!text.hasRemaining()) {
      // If the text filled its buffer, more may come without further input.
      if (!packed.hasRemaining() && (betweenFrames || text.limit() < BLOCK)) {
        int count = in.read(block);
        if (count < 0 && betweenFrames) {
          return -1;
        }
        if (count < 0) {
          throw new EOFException();
        }
        packed.clear().put(block, 0, count).flip();
      }
      betweenFrames = zstd.decompressDirectByteBufferStream(text.clear(), packed);
      text.flip();
    }
    int count = Math.min(room, text.remaining());
    text.get(target, at, count);
    return count;
  }

  @Override
  public void close() {
    zstd.close();
  }
}
