package secsort.avro;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;
import secsort.base.bytes.Bytes;
import secsort.formats.codecs.BlockCodecs;
import secsort.formats.table.ReaderBuffer;
import secsort.formats.table.ReaderMemory;
import secsort.formats.table.TableFaults;

/**
 * The blocks that follow a header, each checked and decompressed. Avro's own reader takes a file
 * that is cut short for a whole one.
 */
final class AvroBlocks {
  /** What bzip2's decoder holds for its largest block. */
  private static final int BZIP2_BYTES = 5 << 20;

  /** For a longer block a wrong guess at its content's length would cost much memory. */
  private static final int LONG_BLOCK = 1 << 20;

  /** Those of the stream and of its first block are shorter. */
  private static final int XZ_HEADERS = 4096;

  private static final int LONGEST_CONTENT = Integer.MAX_VALUE / 2;

  private final ReaderMemory memory;
  private final ReaderBuffer storedBuffer;
  private final ReaderBuffer contentBuffer;
  private final byte[] marker = new byte[AvroHeader.MARKER];
  private InputStream in = InputStream.nullInputStream();
  private AvroCodec codec = AvroCodec.NULL;
  private byte[] wantedMarker = {};
  private long fileLength;
  private long codecBytes;

  /** The length of a block for which there is no room yet. */
  private long unread;

  private Bytes content = new Bytes();

  AvroBlocks(ReaderMemory memory) {
    this.memory = memory;
    this.storedBuffer = new ReaderBuffer(memory);
    this.contentBuffer = new ReaderBuffer(memory);
  }

  /** The stream must support marks. */
  void open(AvroHeader header, InputStream blocks, long lengthOfFile) {
    in = blocks;
    codec = header.codec();
    wantedMarker = HexFormat.of().parseHex(header.marker());
    fileLength = lengthOfFile;
  }

  /** Moves to the next block, and returns its rows; -1 if there is none. */
  long next() throws IOException {
    in.mark(1);
    if (in.read() < 0) {
      return -1;
    }
    in.reset();
    BinaryDecoder decoder = DecoderFactory.get().directBinaryDecoder(in, null);
    long rows;
    Bytes stored;
    try {
      rows = decoder.readLong();
      long length = decoder.readLong();
      TableFaults.AVRO.require(
          rows >= 0 && length >= 0 && length < fileLength, "a block has an impossible length");
      unread = length;
      stored = room(storedBuffer, length);
      unread = 0;
      decoder.readFixed(stored.array(), 0, (int) length);
      stored.setLength((int) length);
      decoder.readFixed(marker);
    } catch (EOFException e) {
      throw TableFaults.AVRO.damaged("it ends amid a block");
    }
    TableFaults.AVRO.require(
        Arrays.equals(marker, wantedMarker), "a block does not end in the file's marker");
    content =
        codec == AvroCodec.NULL || stored.length() == 0
            ? stored
            : codec == AvroCodec.SNAPPY ? checkedSnappy(stored) : expanded(stored);
    return rows;
  }

  Bytes content() {
    return content;
  }

  private Bytes room(ReaderBuffer buffer, long length) {
    if (length > LONGEST_CONTENT) {
      throw TableFaults.AVRO.unsupported(
          "has a block of over 1 GiB", "Have it written with smaller blocks.");
    }
    return buffer.prepare((int) length);
  }

  private Bytes checkedSnappy(Bytes stored) throws IOException {
    int end = stored.length() - Integer.BYTES;
    int length = end <= 0 ? -1 : BlockCodecs.snappyLength(stored.array(), 0, end);
    // No element of Snappy's gives more than 64 bytes for three.
    TableFaults.AVRO.require(
        length >= 0 && length <= 22L * end, "a block has an impossible length");
    Bytes out = room(contentBuffer, length);
    out.setLength(BlockCodecs.snappy(stored.array(), 0, end, out.array(), 0, length));
    CRC32 checksum = new CRC32();
    checksum.update(out.array(), 0, length);
    TableFaults.AVRO.require(
        (int) checksum.getValue() == ByteBuffer.wrap(stored.array()).getInt(end),
        "a block fails its checksum");
    return out;
  }

  /**
   * These codecs do not tell the length first. Most blocks are about as long as the one before, and
   * the others are measured.
   */
  private Bytes expanded(Bytes stored) throws IOException {
    if (stored.length() < LONG_BLOCK && content.length() < LONG_BLOCK) {
      int guess = Math.max(1024 + 2 * stored.length(), content.length() + content.length() / 4);
      if (expand(stored, guess)) {
        return contentBuffer.bytes();
      }
    }
    TableFaults.AVRO.require(
        expand(stored, measure(streamOf(stored))), "a block cannot be decoded");
    return contentBuffer.bytes();
  }

  /** Tells whether the content fits in so many bytes. */
  private boolean expand(Bytes stored, long room) throws IOException {
    Bytes out = room(contentBuffer, room);
    int length =
        switch (codec) {
          case DEFLATE ->
              BlockCodecs.deflate(stored.array(), 0, stored.length(), out.array(), 0, (int) room);
          case ZSTANDARD ->
              BlockCodecs.zstd(stored.array(), 0, stored.length(), out.array(), 0, (int) room);
          default -> BlockCodecs.drain(decompressing(streamOf(stored)), out.array(), 0, (int) room);
        };
    out.setLength(Math.max(0, length));
    return length >= 0;
  }

  private static InputStream streamOf(Bytes stored) {
    return new ByteArrayInputStream(stored.array(), 0, stored.length());
  }

  /** The length of a block's content, or one beyond the limit. It holds none of that. */
  private long measure(InputStream stored) throws IOException {
    try (InputStream expanded = decompressing(stored)) {
      return IOUtils.skip(expanded, LONGEST_CONTENT + 1L);
    }
  }

  /** What the content of the block that {@link #next} has found no room for would take. */
  long unreadContent() throws IOException {
    long length = unread;
    unread = 0;
    if (length == 0 || codec == AvroCodec.NULL) {
      return 0;
    }
    InputStream stored = BoundedInputStream.builder().setInputStream(in).setMaxCount(length).get();
    if (codec == AvroCodec.SNAPPY) {
      byte[] head = stored.readNBytes(Long.BYTES);
      return BlockCodecs.snappyLength(head, 0, head.length);
    }
    return measure(stored);
  }

  private InputStream decompressing(InputStream stored) throws IOException {
    return switch (codec) {
      case DEFLATE -> new InflaterInputStream(stored, new Inflater(true));
      case ZSTANDARD -> BlockCodecs.zstdStream(stored);
      case BZIP2 -> {
        takeForCodec(BZIP2_BYTES);
        yield new BZip2CompressorInputStream(stored);
      }
      default -> xz(new BufferedInputStream(stored));
    };
  }

  /** Its first block says how large its dictionary is. */
  private InputStream xz(InputStream stored) throws IOException {
    stored.mark(XZ_HEADERS);
    try {
      new XZInputStream(stored, 0).read();
    } catch (MemoryLimitException e) {
      takeForCodec((long) e.getMemoryNeeded() << 10);
    }
    stored.reset();
    return new XZInputStream(stored, (int) (codecBytes >> 10));
  }

  private void takeForCodec(long bytes) {
    if (bytes > codecBytes) {
      memory.take(bytes - codecBytes);
      codecBytes = bytes;
    }
  }
}
