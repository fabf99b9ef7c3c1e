package secsort.shuffle.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.IntegerCells;
import secsort.columns.cells.Ordinals;
import secsort.columns.types.ColumnType;
import secsort.job.cli.CommandLine;
import secsort.job.cli.JobArguments;
import secsort.job.cli.Option;
import secsort.job.model.Job;

/**
 * The numbers that come from an ordinal alone, and the others, against the digits that they were
 * made of.
 */
class FirstSortCellsTest {
  @Property(seed = "1", tries = 50)
  void aNumberIsReadBackExactly(@ForAll Random random) {
    Job job =
        JobArguments.read(
            new CommandLine(
                List.of("-s2:" + (random.nextBoolean() ? "asc" : "desc"), "--value=3"),
                Option.Scope.TASK));
    EntryFormat format = new EntryFormat(job);
    Set<Boolean> exact = new HashSet<>();
    for (int i = 0; i < 200; i++) {
      BigDecimal number =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(-3, 10));
      Bytes digits = Bytes.of(number.stripTrailingZeros().toPlainString());
      long ordinal = Ordinals.of(digits.array(), 0, digits.length());
      Bytes tail = new Bytes();
      format.start(tail);
      format.addNumber(ordinal, digits.array(), 0, digits.length());
      long entry = format.finish();
      CellVector text = new CellVector(ColumnType.STRING);
      new FirstSortCells(job).add(entry, tail.array(), 0, tail.length(), text);
      assertThat(CellText.display(text.toBytes().array(), text.start(0), text.end(0)))
          .isEqualTo(digits.toString());
      if (number.scale() <= 0) {
        CellVector integers = new CellVector(ColumnType.decimal(38, 0));
        new FirstSortCells(job).add(entry, tail.array(), 0, tail.length(), integers);
        assertThat(integers.isLongs())
            .isEqualTo(number.toBigInteger().abs().bitLength() < Long.SIZE);
        assertThat(IntegerCells.toBigInteger(integers.toBytes().array(), 0))
            .isEqualTo(number.toBigInteger());
      }
      if (number.abs().doubleValue() < 9e17) {
        assertThat(Ordinals.floor(ordinal))
            .isEqualTo(number.setScale(0, RoundingMode.FLOOR).longValueExact());
      }
      exact.add(Ordinals.isExact(ordinal));
    }
    assertThat(exact).hasSize(2);
  }
}
