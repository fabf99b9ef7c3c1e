package secsort.columns.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import secsort.base.bytes.Bytes;
import secsort.columns.types.ColumnType;

/** Both forms of a vector, and the changes between them, against a list. */
class CellVectorTest {
  private static final BigInteger HUGE = BigInteger.TEN.pow(30);

  private static List<BigInteger> contentOf(CellVector vector) {
    List<BigInteger> numbers = new ArrayList<>();
    for (int row = 0; row < vector.size(); row++) {
      Bytes cell = new Bytes();
      vector.addCellTo(cell, row);
      assertThat(CellText.isNull(cell.array(), 0, cell.length())).isEqualTo(vector.isNull(row));
      numbers.add(vector.isNull(row) ? null : IntegerCells.toBigInteger(cell.array(), 0));
    }
    return numbers;
  }

  @Property(seed = "1", tries = 300)
  void itHoldsWhatAListWould(@ForAll Random random) {
    CellVector vector = new CellVector(ColumnType.decimal(38, 0));
    List<BigInteger> expected = new ArrayList<>();
    for (int step = 0; step < 60; step++) {
      switch (random.nextInt(9)) {
        case 0 -> {
          vector.addNull();
          expected.add(null);
        }
        case 1 -> {
          expected.add(random.nextInt(5) == 0 ? HUGE : BigInteger.valueOf(step));
          IntegerCells.add(expected.get(expected.size() - 1), vector.bytes());
          vector.finish();
        }
        case 2 -> assertThat(vector.toLongs()).isEqualTo(!expected.contains(HUGE));
        case 3 -> assertThat(vector.toBytes().isLongs()).isFalse();
        case 4 -> {
          int least = random.nextInt(2);
          int[] rows =
              IntStream.range(0, expected.size())
                  .flatMap(row -> IntStream.range(0, least + random.nextInt(2)).map(copy -> row))
                  .toArray();
          CellVector target = random.nextBoolean() ? vector : new CellVector(vector.type());
          target.gather(vector, rows, rows.length);
          vector = target;
          expected = new ArrayList<>(Arrays.stream(rows).mapToObj(expected::get).toList());
        }
        case 5 -> {
          int rows = random.nextInt(expected.size() + 1);
          vector.drop(rows);
          expected.subList(0, rows).clear();
        }
        default -> {
          expected.add(BigInteger.valueOf(random.nextLong() >> random.nextInt(64)));
          vector.addLong(expected.get(expected.size() - 1).longValue());
        }
      }
      assertThat(contentOf(vector)).isEqualTo(expected);
    }
  }

  @Test
  void aNumberAmongTextIsSpelledAndALiteralStaysOne() {
    CellVector numbers = new CellVector(ColumnType.STRING);
    numbers.addLong(Ordinals.ofMillionths(-1_500_000));
    numbers.setLiteral(0);
    CellVector text = new CellVector(ColumnType.STRING);
    text.addNull();
    text.add(numbers, 0);
    text.drop(1);
    assertThat(CellText.display(text.array(), text.start(0), text.end(0))).isEqualTo("-1.5");
    assertThat(text.isLiteral(0)).isTrue();
  }
}
