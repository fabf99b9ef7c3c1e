package secsort.mapper.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.apache.commons.io.input.ReaderInputStream;

/** Turns a piece into UTF-8 text, the only thing that the rest of the mapper reads. */
public final class Decoding {
  /** Stands in for invalid bytes until {@link Lines} can say on which line they are. */
  static final char INVALID = '\uffff';

  private Decoding() {}

  /** The piece's text. */
  public static InputStream open(Piece piece, InputStream bytes, Charset charset)
      throws IOException {
    // The small buffers serve a look at the first bytes, and let blocks bypass them.
    InputStream in = new BufferedInputStream(bytes, 512);
    if (piece.offset() == 0) {
      Compression compression = Compression.of(piece, in);
      if (compression != null) {
        in = new BufferedInputStream(compression.open(piece, new BufferedInputStream(in)), 512);
      }
      Compression.refuseTar(piece, in);
    }
    if (charset.equals(UTF_8)) {
      return in;
    }
    CharsetDecoder decoder =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(INVALID));
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, decoder))
        .setCharset(UTF_8)
        .get();
  }

  /** Whether byte 10 always ends a line, and no state carries over from the lines before. */
  public static boolean canSplit(Charset charset) {
    return charset.canEncode()
        && Arrays.equals("a\n".getBytes(charset), new byte[] {'a', '\n'})
        && !charset.name().contains("2022")
        && !charset.name().contains("5022");
  }
}
