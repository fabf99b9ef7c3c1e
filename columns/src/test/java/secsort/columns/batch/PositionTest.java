package secsort.columns.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.Ordinals;
import secsort.columns.types.ColumnType;

/** Distances in longs, against the same cells as bytes, which go through {@link BigDecimal}. */
class PositionTest {
  private static final List<ColumnType> TYPES =
      List.of(
          ColumnType.DATE,
          ColumnType.timestamp(true, 9),
          ColumnType.decimal(18, 2),
          ColumnType.STRING);

  private static String measure(CellVector order, BigDecimal gap) {
    Position first = new Position(order.type());
    Position second = new Position(order.type());
    first.read(order, 0);
    second.read(order, 1);
    CellVector text = new CellVector(ColumnType.STRING);
    CellVector doubles = new CellVector(ColumnType.DOUBLE);
    second.addDistance(first, text);
    second.addDistance(first, doubles);
    return CellText.display(text.toBytes().array(), text.start(0), text.end(0))
        + " "
        + doubles.longs()[0]
        + " "
        + second.isBeyond(first, gap, first.unitsIn(gap));
  }

  @Property(seed = "1", tries = 3000)
  void bothFormsMeasureAlike(@ForAll Random random) {
    CellVector order = new CellVector(TYPES.get(random.nextInt(TYPES.size())));
    for (int row = 0; row < 2; row++) {
      long number = random.nextLong() >> random.nextInt(order.isText() ? 5 : 0, 64);
      order.addLong(
          !order.isText()
              ? number
              : random.nextBoolean() ? Ordinals.ofLong(number) : Ordinals.ofMillionths(number));
    }
    BigDecimal gap =
        BigDecimal.valueOf(random.nextLong() >>> random.nextInt(1, 64), random.nextInt(-3, 12));
    assertThat(order.isLongs()).isTrue();
    assertThat(measure(order, gap)).isEqualTo(measure(order.toBytes(), gap));
  }

  @Test
  void aGapIsPassedOnlyByMoreThanIt() {
    CellVector days = new CellVector(ColumnType.DATE);
    days.addLong(10);
    days.addLong(12);
    assertThat(measure(days, new BigDecimal("172800"))).startsWith("172800 ").endsWith("false");
    assertThat(measure(days, new BigDecimal("172799.5"))).endsWith("true");
  }
}
