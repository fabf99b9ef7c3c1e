package secsort.mapper.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import secsort.base.bytes.Bytes;
import secsort.columns.cells.CellText;
import secsort.columns.cells.Decimal;
import secsort.columns.cells.FloatRanks;
import secsort.columns.cells.IntegerCells;
import secsort.columns.cells.Ordinals;
import secsort.columns.types.ColumnType;
import secsort.job.model.InputOptions;
import secsort.job.model.SortColumn;
import secsort.mapper.input.Blanks;

/**
 * Reads text as cells of a type of {@code --type}. It rounds nothing: a text that the type cannot
 * hold is refused.
 */
public final class CellParser {
  private static final int MICROS = 6;
  private static final long DAY_MICROS = 86_400_000_000L;

  /** Any decimal of so many digits survives as a double, within the normal range. */
  private static final int SAFE_DIGITS = 15;

  private static final List<String> TRUE = List.of("true", "t", "yes", "y", "1");
  private static final List<String> FALSE = List.of("false", "f", "no", "n", "0");
  private static final Bytes NAN = Bytes.of("NaN");

  private final ColumnType type;
  private final List<Bytes> nulls = new ArrayList<>(List.of(Bytes.of(""), Bytes.of("\\N")));
  private final NumberCells numbers;
  private final DateCells dates;
  private final QuickCells quickDates;
  private final Bytes decimal = new Bytes();
  private final Bytes digits = new Bytes();

  public CellParser(ColumnType type, InputOptions input) {
    this.type = type;
    this.numbers = new NumberCells(input.locale());
    this.dates = new DateCells(input);
    this.quickDates = QuickCells.of(SortColumn.Type.DATE, input);
    input.nulls().forEach(text -> nulls.add(Bytes.of(text)));
  }

  /**
   * Appends the text's cell, which may be a null. If the text does not fit, it appends nothing and
   * returns false.
   */
  public boolean add(byte[] bytes, int start, int end, boolean isJsonLiteral, Bytes out) {
    int from = Blanks.skip(bytes, start, end);
    int to = Blanks.drop(bytes, from, end);
    boolean isMissing =
        isJsonLiteral && type.kind() != ColumnType.Kind.FLOAT && NAN.matches(bytes, from, to);
    for (int i = 0; i < nulls.size(); i++) {
      isMissing |= nulls.get(i).matches(bytes, from, to);
    }
    if (isMissing) {
      out.add(CellText.NULL);
      return true;
    }
    decimal.clear();
    return switch (type.kind()) {
      case BOOLEAN ->
          addBoolean(new String(bytes, from, to - from, UTF_8).toLowerCase(Locale.ROOT), out);
      case FLOAT -> addDouble(bytes, from, to, isJsonLiteral, out);
      case DATE, UTC_TIMESTAMP -> addInstant(bytes, from, to, out);
      default ->
          numbers.add(bytes, from, to, isJsonLiteral, decimal) == CellReading.READ
              && addNumber(out);
    };
  }

  private static boolean addBoolean(String word, Bytes out) {
    if (!TRUE.contains(word) && !FALSE.contains(word)) {
      return false;
    }
    IntegerCells.add(TRUE.contains(word) ? 1 : 0, out);
    return true;
  }

  private boolean addNumber(Bytes out) {
    int start = out.length();
    if (!addScaled(type.scale(), type.isInteger() ? 19 : type.precision(), out)) {
      return false;
    }
    long number = IntegerCells.toLong(out.array(), start);
    boolean fits =
        !type.isInteger()
            || (IntegerCells.fitsLong(out.array(), start)
                && (type.precision() == Long.SIZE || number == (int) number));
    out.setLength(fits ? out.length() : start);
    return fits;
  }

  /**
   * Appends {@link #decimal} times ten to that power, if that is whole and has at most so many
   * digits.
   */
  private boolean addScaled(int scale, int mostDigits, Bytes out) {
    byte[] bytes = decimal.array();
    int first = Decimal.minus(bytes[0]);
    int point = Decimal.digitsEnd(bytes, first, decimal.length());
    int places = Math.max(0, decimal.length() - point - 1);
    if (places > scale || (bytes[first] == '0' ? 0 : point - first) + scale > mostDigits) {
      return false;
    }
    digits.set(bytes, 0, point);
    digits.add(bytes, decimal.length() - places, decimal.length());
    digits.repeat('0', scale - places);
    IntegerCells.addSpelled(digits.array(), 0, digits.length(), out);
    return true;
  }

  private boolean addInstant(byte[] bytes, int from, int to, Bytes out) {
    long ordinal = quickDates.read(bytes, from, to);
    long micros = Ordinals.toMillionths(ordinal);
    if (ordinal == QuickCells.UNKNOWN) {
      int start = out.length();
      if (!dates.add(bytes, from, to, decimal)
          || dates.isTimeOfDay(bytes, from)
          || !addScaled(MICROS, 18, out)) {
        return false;
      }
      micros = IntegerCells.toLong(out.array(), start);
      out.setLength(start);
    }
    boolean isDate = type.kind() == ColumnType.Kind.DATE;
    if (isDate && micros % DAY_MICROS != 0) {
      return false;
    }
    IntegerCells.add(isDate ? micros / DAY_MICROS : micros, out);
    return true;
  }

  /**
   * A text fits if the nearest double agrees with it in all of its digits, as 0.1 does and
   * 9007199254740993 does not.
   */
  private boolean addDouble(byte[] bytes, int from, int to, boolean isJsonLiteral, Bytes out) {
    double value;
    if (Infinities.add(bytes, from, to, decimal)) {
      value = Double.POSITIVE_INFINITY;
    } else if (to - from == 3 && new String(bytes, from, 3, UTF_8).equalsIgnoreCase("NaN")) {
      value = Double.NaN;
    } else if (numbers.add(bytes, from, to, isJsonLiteral, decimal) == CellReading.READ) {
      value = Double.parseDouble(decimal.toString());
      if (decimal.length() > SAFE_DIGITS && !agrees(value, writtenDigits(bytes, from, to))) {
        return false;
      }
    } else {
      return false;
    }
    IntegerCells.add(
        FloatRanks.ofValue(bytes[from] == '-' ? -Math.abs(value) : value, Long.SIZE), out);
    return true;
  }

  /**
   * The number with the zeros before its point that the text has: all of those in 1000, and none in
   * 1e3.
   */
  private BigDecimal writtenDigits(byte[] bytes, int from, int to) {
    BigDecimal number = new BigDecimal(decimal.toString()).stripTrailingZeros();
    if (number.scale() >= 0) {
      return number;
    }
    String digits =
        new String(bytes, from, to - from, UTF_8)
            .replaceAll("[eE].*|\\P{Nd}", "")
            .replaceFirst("^0+", "");
    return number.setScale(Math.min(0, number.scale() + digits.length() - number.precision()));
  }

  private static boolean agrees(double value, BigDecimal text) {
    return Double.isFinite(value)
        && new BigDecimal(value).subtract(text).abs().compareTo(text.ulp()) < 0;
  }
}
