package secsort.mapper.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
      String head = head(in);
      Codec codec = Codec.byContent(head);
      // Hadoop's own reader has undone what the name says.
      if (codec == null && piece.origin() != Piece.Origin.HADOOP_LINES) {
        codec = Codec.byName(piece.source());
      }
      if (codec != null) {
        in = new BufferedInputStream(codec.open(piece, new BufferedInputStream(in)), 512);
        head = head(in);
      }
      ForeignFormat.refuse(piece, head);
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

  /** The first bytes, with a char for each. They stay in the stream. */
  private static String head(InputStream in) throws IOException {
    in.mark(ForeignFormat.HEAD);
    String head = new String(in.readNBytes(ForeignFormat.HEAD), ISO_8859_1);
    in.reset();
    return head;
  }

  /** Whether byte 10 always ends a line, and no state carries over from the lines before. */
  public static boolean canSplit(Charset charset) {
    return charset.canEncode()
        && Arrays.equals("a\n".getBytes(charset), new byte[] {'a', '\n'})
        && !charset.name().contains("2022")
        && !charset.name().contains("5022");
  }
}
