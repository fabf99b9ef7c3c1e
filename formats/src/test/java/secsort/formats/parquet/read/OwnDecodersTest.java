package secsort.formats.parquet.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.plain.BinaryPlainValuesReader;
import org.apache.parquet.column.values.plain.PlainValuesReader;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.io.api.Binary;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.BinaryCells;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;
import secsort.columns.types.ColumnType;

/** The two encodings that have loops of their own, against the library's writers and readers. */
class OwnDecodersTest {
  private static Bytes pageOf(byte[] bytes) {
    Bytes page = new Bytes();
    page.addUnpadded(bytes, 0, bytes.length);
    return page;
  }

  private static ByteBufferInputStream streamOf(byte[] bytes) {
    return ByteBufferInputStream.wrap(ByteBuffer.wrap(bytes));
  }

  @Property(seed = "1", tries = 500)
  void runsAndPackedNumbers(@ForAll Random random) throws IOException {
    int bits = random.nextBoolean() ? 1 : random.nextInt(33);
    RunLengthBitPackingHybridEncoder encoder =
        new RunLengthBitPackingHybridEncoder(bits, 64, 1024, HeapByteBufferAllocator.getInstance());
    int count = 0;
    for (int runs = random.nextInt(1, 40); runs > 0; runs--) {
      int number = (int) (random.nextLong() & ((1L << bits) - 1));
      for (int left = runs == 1 ? 30 : 1 + random.nextInt(2) * random.nextInt(20);
          left > 0;
          left--, count++) {
        encoder.writeInt(number);
      }
    }
    byte[] bytes = encoder.toBytes().toByteArray();
    RunLengthBitPackingHybridDecoder library =
        new RunLengthBitPackingHybridDecoder(bits, streamOf(bytes));
    HybridReader own = new HybridReader(bits, pageOf(bytes), 0, bytes.length);
    int skipped = 0;
    for (int i = 0; i < count; i++) {
      int number = own.next();
      int repeats = Math.min(own.repeats(), 5);
      own.skip(repeats);
      for (int same = 0; same <= repeats; same++) {
        assertThat(number).isEqualTo(library.readInt());
      }
      i += repeats;
      skipped += repeats;
    }
    assertThat(skipped).isPositive();

    HybridReader single = new HybridReader(bits, pageOf(bytes), 0, bytes.length);
    HybridReader bulk = new HybridReader(bits, pageOf(bytes), 0, bytes.length);
    for (int left = count; left > 0; ) {
      int[] some = new int[random.nextInt(left) + 1];
      bulk.read(some, some.length);
      assertThat(some)
          .containsExactly(IntStream.generate(single::next).limit(some.length).toArray());
      left -= some.length;
    }
  }

  @Property(seed = "3", tries = 200)
  void stringsThatAreCopiedAtOnce(@ForAll Random random) {
    Bytes page = new Bytes();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      expected.add(
          (random.nextInt(40) == 0 && i > 0 ? "\u00e9" : "a")
              .repeat(random.nextInt(i == 0 ? 9 : 130)));
      page.addInt(Bytes.of(expected.get(i)).length());
      page.add(Bytes.of(expected.get(i)));
    }
    PlainValues values = new PlainValues(ColumnType.STRING, page, 0);
    CellVector vector = new CellVector(ColumnType.STRING);
    assertThat(values.addAsciiStrings(vector, 1, 100)).isOne();
    while (vector.size() < expected.size()) {
      int most = random.nextInt(expected.size() - vector.size()) + 1;
      if (values.addAsciiStrings(vector, most, vector.ownBytes() + random.nextInt(500)) == 0) {
        values.nextBytes();
        BinaryCells.add(values.bytes, values.from, values.to, vector.bytes());
        vector.finish();
      }
    }
    assertThat(
            IntStream.range(0, vector.size())
                .mapToObj(
                    row -> CellText.display(vector.array(), vector.start(row), vector.end(row))))
        .containsExactlyElementsOf(expected);
  }

  @Property(seed = "2", tries = 300)
  void plainValues(@ForAll Random random) throws IOException {
    ColumnType.Storage storage =
        List.of(ColumnType.Storage.INT32, ColumnType.Storage.INT64, ColumnType.Storage.BYTES)
            .get(random.nextInt(3));
    PlainValuesWriter writer =
        new PlainValuesWriter(64, 1024, HeapByteBufferAllocator.getInstance());
    for (int i = 0; i < 20; i++) {
      switch (storage) {
        case INT32 -> writer.writeInteger(random.nextInt());
        case INT64 -> writer.writeLong(random.nextLong());
        default ->
            writer.writeBytes(
                Binary.fromString(
                    Long.toString(random.nextLong())
                        .substring(random.nextInt(12))
                        .repeat(random.nextInt(3))));
      }
    }
    byte[] bytes = writer.getBytes().toByteArray();
    ValuesReader reader =
        switch (storage) {
          case INT32 -> new PlainValuesReader.IntegerPlainValuesReader();
          case INT64 -> new PlainValuesReader.LongPlainValuesReader();
          default -> new BinaryPlainValuesReader();
        };
    reader.initFromPage(20, streamOf(bytes));
    PageValues library = new EncodedValues(reader, storage);
    PageValues own =
        EncodedValues.open(
            Encoding.PLAIN,
            ColumnType.of(ColumnType.Kind.BINARY, storage, 0, 0),
            pageOf(bytes),
            0,
            20,
            null);
    assertThat(own).isInstanceOf(PlainValues.class);
    int inBulk = storage == ColumnType.Storage.BYTES ? 0 : 10;
    long[] numbers = new long[inBulk];
    own.nextNumbers(numbers, 0, inBulk);
    for (long number : numbers) {
      assertThat(number).isEqualTo(library.nextNumber());
    }
    for (int i = inBulk; i < 20; i++) {
      assertThat(next(own, storage)).isEqualTo(next(library, storage));
    }
    assertThatThrownBy(() -> next(own, storage)).hasMessageContaining("fewer values");
  }

  private static Object next(PageValues values, ColumnType.Storage storage) {
    if (storage != ColumnType.Storage.BYTES) {
      return values.nextNumber();
    }
    values.nextBytes();
    return ByteBuffer.wrap(Arrays.copyOfRange(values.bytes, values.from, values.to));
  }
}
