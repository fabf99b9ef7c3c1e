package secsort.formats.parquet.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Statistics;
import org.junit.jupiter.api.Test;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.FloatRanks;
import secsort.columns.cells.IntegerCells;
import secsort.columns.types.ColumnType;
import secsort.columns.types.Field;
import secsort.formats.parquet.Thrift;
import secsort.job.model.PartFilters;

/**
 * What the writer says of a column in its row group. Other programs read its files in the tests of
 * the product.
 */
class RowGroupWriterTest {
  private static Bytes write(CellVector cells, int times) throws IOException {
    Bytes out = new Bytes();
    RowGroupWriter writer =
        new RowGroupWriter(
            List.of(new Field("c", cells.type(), true)), PartFilters.Compression.NONE, out);
    for (int i = 0; i < times; i++) {
      writer.add(0, cells, 0, cells.size());
      writer.endRows(cells.size());
    }
    writer.flush();
    return out;
  }

  private static ColumnMetaData chunkOf(CellVector cells, int times) throws IOException {
    Bytes group = write(cells, times);
    byte[] metadata = Arrays.copyOfRange(group.array(), 2 * Long.BYTES, group.length());
    return Thrift.read(new RowGroup(), metadata).columns.get(0).meta_data;
  }

  private static CellVector longs(ColumnType type, LongStream numbers) {
    CellVector cells = new CellVector(type);
    numbers.forEach(cells::addLong);
    return cells;
  }

  private static ByteBuffer bound(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Test
  void anUnsignedColumnHasUnsignedBounds() throws IOException {
    CellVector cells =
        longs(
            ColumnType.of(ColumnType.Kind.UNSIGNED, ColumnType.Storage.INT64, 64, 0),
            LongStream.of(7, 3));
    cells.addNull();
    IntegerCells.addUnsigned(-2, cells.bytes());
    cells.finish();
    Statistics statistics = chunkOf(cells, 1).statistics;
    assertThat(bound(statistics.getMin_value()).getLong()).isEqualTo(3);
    assertThat(bound(statistics.getMax_value()).getLong()).isEqualTo(-2);
    assertThat(statistics.null_count).isOne();
  }

  @Test
  void aBoundOfZeroCoversBothZerosAndNoneCoversNaN() throws IOException {
    CellVector cells = longs(ColumnType.DOUBLE, LongStream.of(0));
    Statistics statistics = chunkOf(cells, 1).statistics;
    assertThat(bound(statistics.getMin_value()).getLong()).isEqualTo(Double.doubleToLongBits(-0.0));
    assertThat(bound(statistics.getMax_value()).getLong()).isZero();
    cells.addLong(FloatRanks.ofValue(Double.NaN, Long.SIZE));
    assertThat(chunkOf(cells, 1).statistics.isSetMax_value()).isFalse();
  }

  @Test
  void aDecimalWithTooManyDigitsIsRefused() throws IOException {
    assertThat(chunkOf(longs(ColumnType.decimal(3, 1), LongStream.of(-999, 999)), 1).num_values)
        .isEqualTo(2);
    assertThatThrownBy(() -> write(longs(ColumnType.decimal(3, 1), LongStream.of(5, -1000)), 1))
        .hasMessageContaining("holds -100.0");
  }

  @Test
  void aDictionaryIsGivenUpOnlyIfHardlyAnyValueRepeats() throws IOException {
    ColumnType type = ColumnType.integer(64);
    assertThat(dataEncodings(chunkOf(longs(type, LongStream.range(0, 2000)), 20)))
        .containsExactly(Encoding.RLE_DICTIONARY);
    assertThat(dataEncodings(chunkOf(longs(type, LongStream.range(0, 40_000)), 1)))
        .contains(Encoding.PLAIN);
  }

  private static List<Encoding> dataEncodings(ColumnMetaData chunk) {
    return chunk.encoding_stats.stream()
        .filter(pages -> pages.page_type == PageType.DATA_PAGE)
        .map(pages -> pages.encoding)
        .toList();
  }
}
