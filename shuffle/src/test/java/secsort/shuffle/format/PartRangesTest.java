package secsort.shuffle.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secsort.base.bytes.Bytes;
import secsort.base.report.NamedFields;

/**
 * The tags, by the hash that Hadoop's partitioner has for ASCII. OrderedPartsIT has the partitioner
 * itself.
 */
class PartRangesTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 31, 1000, 99_991, 100_000})
  void eachKeysTagLeadsToItsPart(int parts) {
    List<Bytes> bounds =
        IntStream.range(1, parts).mapToObj(part -> Bytes.of("%06d".formatted(part))).toList();
    PartRanges ranges =
        PartRanges.of(NamedFields.parse(new PartRanges(parts, bounds).toFields().toString()));
    for (int part = 0; part < parts; part += 1 + parts / 5000) {
      for (String key : List.of("%06d".formatted(part), "%06dx".formatted(part))) {
        Bytes line = new Bytes();
        ranges.addTag(Bytes.of(key), line);
        assertThat(line.toString()).matches("[A-_]{4}\t");
        assertThat((line.toString().strip().hashCode() & Integer.MAX_VALUE) % parts)
            .isEqualTo(part);
      }
    }
  }
}
