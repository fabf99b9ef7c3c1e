package secsort.formats.parquet.read;

import org.apache.parquet.format.CompressionCodec;

/**
 * What a reader must know of one column's chunk in a row group. It has so many entries, nulls
 * included.
 */
record ChunkPlan(CompressionCodec codec, long length, long entries) {
  /** The reverse of {@link #toString}. */
  static ChunkPlan parse(String text) {
    String[] words = text.split(":", -1);
    return new ChunkPlan(
        CompressionCodec.findByValue(Integer.parseInt(words[0])),
        Long.parseLong(words[1]),
        Long.parseLong(words[2]));
  }

  @Override
  public String toString() {
    return codec.getValue() + ":" + length + ":" + entries;
  }
}
