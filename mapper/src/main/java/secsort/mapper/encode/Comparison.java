package secsort.mapper.encode;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import secsort.base.bytes.Bytes;
import secsort.base.bytes.EightBytes;
import secsort.columns.cells.BinaryCells;
import secsort.columns.cells.CellVector;
import secsort.columns.cells.FloatRanks;
import secsort.columns.cells.Integers;
import secsort.columns.cells.Ordinals;
import secsort.columns.types.ColumnType;
import secsort.job.model.Condition;
import secsort.mapper.cells.Literals;
import secsort.mapper.cells.NaturalText;
import secsort.mapper.rows.Batch;

/**
 * Compares a column's cells with a condition's literals, which are in ascending order.
 *
 * @param literals the number of literals
 * @param compare takes a row whose cell is not missing and a literal's index, and compares them
 * @param hasText whether a row's missing cell can still be compared, as the empty text can
 * @param keepsOrder whether it orders the cells as their type does, so that a minimum and a maximum
 *     can stand for all cells between them
 */
record Comparison(
    int literals,
    IntBinaryOperator compare,
    IntPredicate isMissing,
    IntPredicate hasText,
    boolean keepsOrder) {
  private Comparison(
      int literals, IntBinaryOperator compare, IntPredicate isMissing, boolean keepsOrder) {
    this(literals, compare, isMissing, row -> false, keepsOrder);
  }

  /**
   * For a type that {@link ColumnType#isStoredAsInteger has integers}. The two zeros of a float are
   * equal.
   */
  static Comparison ofIntegers(CellVector cells, List<BigInteger> given) {
    boolean isFloat = cells.type().kind() == ColumnType.Kind.FLOAT;
    BigInteger[] literals =
        given.stream()
            .map(
                number ->
                    isFloat
                        ? BigInteger.valueOf(FloatRanks.normalizeZero(number.longValue()))
                        : number)
            .sorted()
            .toArray(BigInteger[]::new);
    boolean allFit = Stream.of(literals).allMatch(number -> number.bitLength() < Long.SIZE);
    long[] longs = Stream.of(literals).mapToLong(BigInteger::longValue).toArray();
    return new Comparison(
        literals.length,
        (row, index) -> {
          if (!allFit || !Integers.fitsLong(cells, row)) {
            return Integers.toBigInteger(cells, row).compareTo(literals[index]);
          }
          long number = Integers.toLong(cells, row);
          return Long.compare(isFloat ? FloatRanks.normalizeZero(number) : number, longs[index]);
        },
        cells::isNull,
        true);
  }

  /** For a type that {@link ColumnType#isStoredAsText is its own text}. */
  static Comparison ofStrings(CellVector cells, List<String> texts) {
    Bytes[] literals =
        sorted(texts, (utf8, out) -> BinaryCells.add(utf8.array(), 0, utf8.length(), out));
    return new Comparison(
        literals.length,
        (row, index) -> -literals[index].compareTo(cells.array(), cells.start(row), cells.end(row)),
        cells::isNull,
        true);
  }

  /** If {@code composes}, both sides are normalized to Unicode NFC first, as keys are. */
  static Comparison ofText(
      ColumnCells cells, IntPredicate isMissing, List<String> texts, boolean composes) {
    Bytes[] literals =
        sorted(texts, (utf8, out) -> out.add(composes ? composed(utf8.toString()) : utf8));
    return new Comparison(
        literals.length,
        (row, index) -> {
          if (composes && !EightBytes.isAscii(cells.bytes(), cells.from[row], cells.to[row])) {
            return composed(cells.text(row))
                .compareTo(literals[index].array(), 0, literals[index].length());
          }
          return -literals[index].compareTo(cells.bytes(), cells.from[row], cells.to[row]);
        },
        isMissing,
        row -> cells.from[row] != Batch.NULL,
        false);
  }

  private static Bytes composed(String text) {
    return Bytes.of(Normalizer.normalize(text, Normalizer.Form.NFC));
  }

  static Comparison ofNatural(ColumnCells cells, IntPredicate isMissing, List<String> texts) {
    Bytes[] literals =
        sorted(texts, (utf8, out) -> NaturalText.add(utf8.array(), 0, utf8.length(), out));
    Bytes cell = new Bytes();
    return new Comparison(
        literals.length,
        (row, index) -> {
          cell.clear();
          NaturalText.add(cells.bytes(), cells.from[row], cells.to[row], cell);
          return cell.compareTo(literals[index].array(), 0, literals[index].length());
        },
        isMissing,
        false);
  }

  private static Bytes[] sorted(List<String> texts, BiConsumer<Bytes, Bytes> encode) {
    Bytes[] literals = new Bytes[texts.size()];
    for (int i = 0; i < literals.length; i++) {
      literals[i] = new Bytes();
      encode.accept(Bytes.of(texts.get(i)), literals[i]);
    }
    Arrays.sort(literals, (one, other) -> one.compareTo(other.array(), 0, other.length()));
    return literals;
  }

  /**
   * For text that is read as numbers, or as dates in seconds. Digits are compared only if the
   * ordinals are equal and inexact.
   */
  static Comparison ofDecimals(SortCells cells, List<BigDecimal> given) {
    BigDecimal[] literals = given.stream().sorted().toArray(BigDecimal[]::new);
    long[] ordinals =
        Stream.of(literals)
            .map(number -> Bytes.of(number.stripTrailingZeros().toPlainString()))
            .mapToLong(digits -> Ordinals.of(digits.array(), 0, digits.length()))
            .toArray();
    return new Comparison(
        literals.length,
        (row, index) ->
            cells.ordinal(row) != ordinals[index] || Ordinals.isExact(ordinals[index])
                ? Long.compare(cells.ordinal(row), ordinals[index])
                : cells.decimal(row).compareTo(literals[index]),
        row -> cells.ordinal(row) == Ordinals.MISSING,
        false);
  }

  /** Each of {@code instants} stands for the period that contains it. */
  static Comparison ofPeriods(PeriodCells cells, List<BigDecimal> instants, boolean keepsOrder) {
    long[] starts =
        instants.stream()
            .mapToLong(instant -> cells.clock.startOf(Literals.floor(instant)))
            .sorted()
            .toArray();
    return new Comparison(
        starts.length,
        (row, index) -> Long.compare(cells.start(row), starts[index]),
        cells::isMissing,
        keepsOrder);
  }

  /** For a regular expression. A cell that contains a match compares equal to the one literal. */
  static Comparison ofPattern(
      IntFunction<String> textOfRow, IntPredicate isMissing, Condition condition) {
    Matcher matcher = Pattern.compile(condition.texts().get(0)).matcher("");
    return new Comparison(
        1,
        (row, index) -> {
          try {
            return matcher.reset(textOfRow.apply(row)).find() ? 0 : 1;
          } catch (StackOverflowError e) {
            throw condition.refusal(
                "repeats a group, and a cell is too long for that. Repeat a class instead, as in"
                    + " [^/]*, or write (?:a|b)*+ with its plus.");
          }
        },
        isMissing,
        false);
  }

  /** Whether the row's cell equals one of the literals. */
  boolean isAmongLiterals(int row) {
    for (int low = 0, high = literals; low < high; ) {
      int middle = (low + high) >>> 1;
      int sign = compare.applyAsInt(row, middle);
      if (sign == 0) {
        return true;
      }
      low = sign > 0 ? middle + 1 : low;
      high = sign > 0 ? high : middle;
    }
    return false;
  }
}
