package secsort.avro;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;
import secsort.core.bytes.Bytes;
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

  private final ReaderMemory memory;
  private final ReaderBuffer storedBuffer;
  private final ReaderBuffer contentBuffer;
  private final byte[] marker = new byte[AvroHeader.MARKER];
  private InputStream in = InputStream.nullInputStream();
  private AvroCodec codec = AvroCodec.NULL;
  private byte[] wantedMarker = {};
  private long fileLength;
  private long codecBytes;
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
      stored = room(storedBuffer, length);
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
    if (length > Integer.MAX_VALUE / 2) {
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

  /** These codecs do not tell the length first. Most blocks are about as long as the one before. */
  private Bytes expanded(Bytes stored) throws IOException {
    for (long room =
            Math.max(1024 + 2L * stored.length(), content.length() + content.length() / 4L);
        ;
        room *= 2) {
      Bytes out = room(contentBuffer, room);
      int length = expand(stored.array(), stored.length(), out.array(), (int) room);
      if (length >= 0) {
        out.setLength(length);
        return out;
      }
    }
  }

  private int expand(byte[] stored, int length, byte[] out, int room) throws IOException {
    InputStream stream = new ByteArrayInputStream(stored, 0, length);
    return switch (codec) {
      case DEFLATE -> BlockCodecs.deflate(stored, 0, length, out, 0, room);
      case ZSTANDARD -> BlockCodecs.zstd(stored, 0, length, out, 0, room);
      case BZIP2 -> {
        takeForCodec(BZIP2_BYTES);
        yield BlockCodecs.drain(new BZip2CompressorInputStream(stream), out, 0, room);
      }
      default -> {
        try {
          yield BlockCodecs.drain(
              new XZInputStream(stream, (int) (codecBytes >> 10)), out, 0, room);
        } catch (MemoryLimitException e) {
          takeForCodec((long) e.getMemoryNeeded() << 10);
          yield expand(stored, length, out, room);
        }
      }
    };
  }

  private void takeForCodec(long bytes) {
    if (bytes > codecBytes) {
      memory.take(bytes - codecBytes);
      codecBytes = bytes;
    }
  }
}
