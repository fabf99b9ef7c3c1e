package secsort.formats.parquet.read;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import secsort.core.bytes.Bytes;
import secsort.formats.parquet.ParquetFaults;

/** A page's levels, or its indexes into the dictionary. */
interface SmallNumbers {
  int next() throws IOException;

  /** Those in a range of the page, in the hybrid of runs and bit packing. */
  static SmallNumbers hybrid(int bits, Bytes page, int from, int to) {
    if (bits > Integer.SIZE || from > to || to > page.length()) {
      throw ParquetFaults.damaged("a page's levels or indexes are impossible");
    }
    RunLengthBitPackingHybridDecoder decoder =
        new RunLengthBitPackingHybridDecoder(
            bits,
            ByteBufferInputStream.wrap(ByteBuffer.wrap(page.array(), from, to - from).slice()));
    return decoder::readInt;
  }
}
