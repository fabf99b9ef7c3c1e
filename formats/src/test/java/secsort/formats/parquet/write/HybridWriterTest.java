package secsort.formats.parquet.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.junit.jupiter.api.Test;
import secsort.base.bytes.Bytes;

/** Runs and packed numbers, against the library's decoder. */
class HybridWriterTest {
  @Property(seed = "1", tries = 500)
  void theLibraryReadsThemBack(@ForAll Random random) throws IOException {
    int bits = random.nextInt(1, 32);
    HybridWriter writer = new HybridWriter();
    for (int page = 0; page < 3; page++) {
      List<Integer> expected = new ArrayList<>();
      for (int left = random.nextInt(1, 1 << random.nextInt(1, 6)); left > 0; left--) {
        int[] numbers =
            random
                .ints(random.nextInt(1, 70))
                .map(number -> number >>> (Integer.SIZE - bits))
                .toArray();
        if (random.nextBoolean()) {
          Arrays.fill(numbers, numbers[0]);
          writer.addRun(numbers[0], numbers.length);
        } else {
          writer.add(numbers, 0, numbers.length);
        }
        Arrays.stream(numbers).forEach(expected::add);
      }
      Bytes bytes = new Bytes();
      writer.moveTo(bits, bytes);
      RunLengthBitPackingHybridDecoder library =
          new RunLengthBitPackingHybridDecoder(
              bits, new ByteArrayInputStream(bytes.array(), 0, bytes.length()));
      for (int number : expected) {
        assertThat(library.readInt()).isEqualTo(number);
      }
    }
  }

  @Test
  void aLongRunAmongOtherNumbersTakesAFewBytes() {
    HybridWriter writer = new HybridWriter();
    writer.add(new int[] {1, 2, 3}, 0, 3);
    writer.addRun(7, 100_000);
    Bytes bytes = new Bytes();
    writer.moveTo(3, bytes);
    assertThat(bytes.length()).isLessThan(10);
  }
}
