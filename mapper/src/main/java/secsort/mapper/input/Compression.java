package secsort.mapper.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import secsort.core.report.Failure;
import secsort.core.report.Status;

/** Files that are not plain text. Two kinds are read; the rest are known so as to refuse them. */
public enum Compression {
  GZIP(".gz", "\u001f\u008b"),
  BZIP2(".bz2", null),
  XZ(".xz", "\u00fd7zXZ\0"),
  ZSTD(".zst", "(\u00b5/\u00fd"),
  LZ4(".lz4", "\u0004\"M\u0018"),
  ZIP(".zip", "PK\u0003\u0004"),
  SEVEN_ZIP(".7z", "7z\u00bc\u00af'\u001c"),
  COMPRESS(".Z", "\u001f\u009d"),
  LZO(".lzo", "\u0089LZO\0"),
  PARQUET(".parquet", "PAR1\u0015"),
  SNAPPY(".snappy", null),
  DEFLATE(".deflate", null),
  LZMA(".lzma", null);

  private static final int LONGEST_SIGNATURE = 10;
  private static final String TAR_SIGNATURE = "\0ustar";
  private static final int TAR_SIGNATURE_AT = 256;

  private final String extension;
  private final @Nullable String signature;

  Compression(String extension, @Nullable String signature) {
    this.extension = extension;
    this.signature = signature;
  }

  /** The kind of file that {@code in} starts, which must support mark; null for plain text. */
  public static @Nullable Compression of(Piece piece, InputStream in) throws IOException {
    in.mark(LONGEST_SIGNATURE);
    String head = new String(in.readNBytes(LONGEST_SIGNATURE), ISO_8859_1);
    in.reset();
    if (head.startsWith("BZh") && head.endsWith("1AY&SY")) {
      return BZIP2;
    }
    Compression byName = null;
    for (Compression kind : values()) {
      if (kind.signature != null && head.startsWith(kind.signature)) {
        return kind;
      }
      if (piece.source().endsWith(kind.extension)) {
        byName = kind;
      }
    }
    return piece.origin() == Piece.Origin.HADOOP_LINES ? null : byName;
  }

  /** Whether a file of that name is sure to be compressed, and so cannot be cut. */
  public static boolean isInName(String name) {
    for (Compression kind : values()) {
      if (name.endsWith(kind.extension)) {
        return true;
      }
    }
    return false;
  }

  /** An archive would pass for text, with its headers in the rows. It may lie inside a .gz. */
  static void refuseTar(Piece piece, InputStream in) throws IOException {
    int length = TAR_SIGNATURE_AT + TAR_SIGNATURE.length();
    in.mark(length);
    String head = new String(in.readNBytes(length), ISO_8859_1);
    in.reset();
    if (head.startsWith(TAR_SIGNATURE, TAR_SIGNATURE_AT)) {
      throw Failure.badData(
          piece.place(0),
          "this is a .tar file, which secsort does not read. Unpack it, and give the folder.");
    }
  }

  /** The text inside the piece. */
  public InputStream open(Piece piece, InputStream in) {
    if (this != GZIP && this != BZIP2) {
      throw Failure.badData(
          piece.place(0),
          "this is a "
              + (this == ZIP ? ".zip or .xlsx" : extension)
              + " file, which secsort does not read. Turn it into text, .gz or .bz2.");
    }
    if (piece.origin() == Piece.Origin.CUT) {
      throw new Failure(
          Status.UNSAFE_SPLIT,
          piece.place(0),
          "a compressed file cannot be split. Give " + Piece.READ_UNSPLIT + ".");
    }
    return Unpacked.open(this, piece, in);
  }

  /** A class of its own, so that plain text does not wait for the decompressors to load. */
  private static final class Unpacked extends ProxyInputStream {
    private final Compression kind;
    private final Piece piece;

    private Unpacked(Compression kind, Piece piece, InputStream text) {
      super(text);
      this.kind = kind;
      this.piece = piece;
    }

    /**
     * Reads concatenated streams too. The JDK's gzip reader would drop a damaged one in silence.
     */
    static InputStream open(Compression kind, Piece piece, InputStream in) {
      try {
        return new Unpacked(
            kind,
            piece,
            kind == GZIP
                ? GzipCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .get()
                : new BZip2CompressorInputStream(in, true));
      } catch (IOException e) {
        throw damaged(kind, piece);
      }
    }

    @Override
    protected void handleIOException(IOException e) {
      throw damaged(kind, piece);
    }

    private static Failure damaged(Compression kind, Piece piece) {
      return Failure.badData(
          piece.place(0),
          "this "
              + kind.extension
              + " file is truncated or damaged. Fetch it again, or rename it if"
              + " it is not compressed.");
    }
  }
}
