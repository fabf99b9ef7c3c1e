package secsort.formats.parquet;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import org.apache.parquet.format.CompressionCodec;
import org.brotli.dec.BrotliInputStream;
import secsort.core.bytes.Bytes;
import secsort.core.report.Failure;
import secsort.formats.codecs.SnappyLibrary;

/** Compresses and decompresses a page at a time. */
public final class PageCodecs {
  private static final int ZSTD_LEVEL = 3;

  private PageCodecs() {}

  /**
   * Appends the range's content to the target, which has room for it, and tells whether it had that
   * length.
   */
  public static boolean decompress(
      CompressionCodec codec, byte[] bytes, int from, int to, int length, Bytes target)
      throws IOException {
    byte[] out = target.reserve(length);
    int at = target.length();
    target.setLength(at + length);
    return switch (codec) {
      case UNCOMPRESSED -> fills(new ByteArrayInputStream(bytes, from, to - from), out, at, length);
      case SNAPPY -> SnappyLibrary.decompress(bytes, from, to, out, at, length);
      case GZIP ->
          fills(
              new GZIPInputStream(new ByteArrayInputStream(bytes, from, to - from), 8192),
              out,
              at,
              length);
      case ZSTD -> unzstd(bytes, from, to, out, at, length) == length;
      case LZ4_RAW -> Lz4.block(bytes, from, to, out, at, length) == length;
      case LZ4 ->
          Lz4.inHadoopsFrames(bytes, from, to, out, at, length)
              || Lz4.block(bytes, from, to, out, at, length) == length;
      case BROTLI -> fills(Brotli.open(bytes, from, to), out, at, length);
      case LZO ->
          throw ParquetFaults.unsupported(
              "is compressed with LZO", "Have it written with Snappy, gzip or zstd.");
    };
  }

  private static long unzstd(byte[] bytes, int from, int to, byte[] out, int at, int length) {
    try {
      return Zstd.decompressByteArray(out, at, length, bytes, from, to - from);
    } catch (LinkageError e) {
      throw Failure.noNativeCode("zstd", e);
    }
  }

  private static boolean fills(InputStream in, byte[] out, int at, int length) throws IOException {
    try (in) {
      return in.readNBytes(out, at, length) == length && in.read() < 0;
    }
  }

  /** Replaces the target's content with the page, compressed. */
  public static void compress(CompressionCodec codec, Bytes page, Bytes target) throws IOException {
    target.clear();
    // No codec here makes a page longer by more than a sixth.
    int room = page.length() + page.length() / 5 + 128;
    byte[] out = target.reserve(room);
    switch (codec) {
      case SNAPPY -> target.setLength(SnappyLibrary.compress(page, out));
      case ZSTD -> target.setLength(zstd(page, out, room));
      case GZIP -> {
        try (OutputStream gzip = new GZIPOutputStream(target.appender(), 8192)) {
          gzip.write(page.array(), 0, page.length());
        }
      }
      default -> target.add(page);
    }
  }

  private static int zstd(Bytes page, byte[] out, int room) {
    try {
      return (int) Zstd.compressByteArray(out, 0, room, page.array(), 0, page.length(), ZSTD_LEVEL);
    } catch (LinkageError e) {
      throw Failure.noNativeCode("zstd", e);
    }
  }

  /** A class of its own, as is each library that few files need. */
  private static final class Brotli {
    static InputStream open(byte[] bytes, int from, int to) throws IOException {
      return new BrotliInputStream(new ByteArrayInputStream(bytes, from, to - from));
    }
  }

  /** The codec LZ4 has Hadoop's frames from some writers, and is a bare block from others. */
  private static final class Lz4 {
    /** The length of the block's content; -1 if it is no block, or longer than the room. */
    static int block(byte[] bytes, int from, int to, byte[] out, int at, int room) {
      try {
        return LZ4Factory.safeInstance()
            .safeDecompressor()
            .decompress(bytes, from, to - from, out, at, room);
      } catch (LZ4Exception | IndexOutOfBoundsException e) {
        return -1;
      }
    }

    /**
     * A frame is its content's length, and as many blocks as give that much, each after its own
     * length.
     */
    static boolean inHadoopsFrames(byte[] bytes, int from, int to, byte[] out, int at, int length) {
      ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
      int done = 0;
      int frameLeft = 0;
      while (in.remaining() >= Integer.BYTES && frameLeft >= 0 && frameLeft <= length - done) {
        int size = in.getInt();
        if (frameLeft == 0) {
          frameLeft = size;
          continue;
        }
        int count =
            size <= 0 || size > in.remaining()
                ? -1
                : block(bytes, in.position(), in.position() + size, out, at + done, frameLeft);
        if (count < 0) {
          return false;
        }
        in.position(in.position() + size);
        done += count;
        frameLeft -= count;
      }
      return done == length && !in.hasRemaining();
    }
  }
}
