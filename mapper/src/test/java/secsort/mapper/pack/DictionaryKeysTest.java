package secsort.mapper.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import secsort.core.bytes.ByteStringSet;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellDictionary;
import secsort.core.cells.CellVector;
import secsort.core.cli.CommandLine;
import secsort.core.cli.JobArguments;
import secsort.core.cli.Option;
import secsort.core.types.ColumnType;
import secsort.mapper.encode.ColumnSource;
import secsort.mapper.encode.EncodedRows;
import secsort.mapper.encode.RowEncoder;

/** Numbering keys by their codes, against looking each row's key up. */
class DictionaryKeysTest {
  /** A batch that counts the keys that it is asked to spell. */
  private static final class Source implements ColumnSource {
    final CellVector vector = new CellVector(ColumnType.STRING);
    int[] rows = {};
    int spelled;

    @Override
    public int size() {
      return rows.length;
    }

    @Override
    public int[] rows() {
      return rows;
    }

    @Override
    public Cells[] key() {
      return new Cells[] {
        (key, row) -> {
          spelled++;
          key.add(vector.array(), vector.start(row), vector.end(row));
        }
      };
    }

    @Override
    public CellVector keyVector() {
      return vector;
    }

    @Override
    public Order[] sort() {
      return new Order[0];
    }

    @Override
    public Cells[] value() {
      return new Cells[0];
    }
  }

  @Property(seed = "1", tries = 50)
  void theNumbersAreTheSameAndFewKeysAreSpelled(@ForAll Random random) {
    RowEncoder encoder =
        new RowEncoder(JobArguments.read(new CommandLine(List.of(), Option.Scope.TASK)));
    Source source = new Source();
    source.vector.keepCodes();
    DictionaryKeys coded = new DictionaryKeys();
    ByteStringSet codedKeys = new ByteStringSet();
    ByteStringSet plainKeys = new ByteStringSet();
    int rows = 0;
    int spelled = 0;
    for (int chunk = 0; chunk < 4; chunk++) {
      // A dictionary may have one text twice, and entries that no row has.
      int[] entries = random.ints(random.nextInt(1, 300), 0, 500).toArray();
      CellDictionary dictionary = new CellDictionary(entries.length);
      for (int fill = 0; fill < 10; fill++) {
        boolean endsPlain = fill == 9;
        fill(source.vector, dictionary, entries, endsPlain, random);
        while (source.vector.size() > 0) {
          int count = Math.min(source.vector.size(), random.nextInt(1, CellVector.ROWS));
          source.rows = IntStream.range(0, count).filter(row -> random.nextInt(9) > 0).toArray();
          EncodedRows batch = encoder.start(source);
          int[] expected = new int[batch.size()];
          plainKeys.addAll(batch.keys(), expected);
          int[] numbers = new int[batch.size()];
          source.spelled = 0;
          assertThat(coded.number(batch, codedKeys, numbers)).isEqualTo(!endsPlain);
          if (endsPlain) {
            codedKeys.addAll(batch.keys(), numbers);
          }
          assertThat(numbers).isEqualTo(expected);
          rows += batch.size();
          spelled += source.spelled;
          source.vector.drop(count);
        }
      }
    }
    assertThat(spelled).isLessThan(rows / 2);
  }

  private static void fill(
      CellVector vector,
      CellDictionary dictionary,
      int[] entries,
      boolean endsPlain,
      Random random) {
    for (int row = 0; row < CellVector.ROWS; row++) {
      int index = random.nextInt(entries.length);
      boolean isPlain = endsPlain && row >= CellVector.ROWS - 10;
      if (!isPlain && random.nextInt(20) == 0) {
        vector.addNull();
        continue;
      }
      vector.bytes().add(Bytes.of("key" + entries[index]));
      if (isPlain) {
        vector.finish();
      } else {
        vector.finish(dictionary, index);
      }
    }
  }
}
