package secsort.core.shuffle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import secsort.core.bytes.ByteStringSet;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.LineWindow;

/** The code that works on raw bytes, against the JDK's plain ways. */
class BytePathsTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("ab \t\n\r\0\u001f!\u00e9").ofMaxLength(20);
  }

  @Provide
  Arbitrary<BigDecimal> numbers() {
    Arbitrary<String> digits =
        Arbitraries.strings().withChars("0019").ofMinLength(1).ofMaxLength(20);
    return Combinators.combine(
            Arbitraries.of("", "-"), digits, Arbitraries.of(-130, -3, 0, 0, 1, 9, 30))
        .as((sign, number, scale) -> new BigDecimal(sign + number).scaleByPowerOfTen(-scale));
  }

  private static Bytes canonical(BigDecimal number) {
    return Bytes.of(number.stripTrailingZeros().toPlainString());
  }

  @Property(seed = "1", tries = 5000)
  void decimalsCompareAsBigDecimalsDo(
      @ForAll("numbers") BigDecimal x, @ForAll("numbers") BigDecimal y) {
    Bytes a = canonical(x);
    Bytes b = canonical(y);
    assertThat(Integer.signum(Decimal.compare(a.array(), 0, a.length(), b.array(), 0, b.length())))
        .isEqualTo(x.compareTo(y));
    assertThat(
            Long.compare(
                Decimal.prefix(a.array(), 0, a.length()), Decimal.prefix(b.array(), 0, b.length())))
        .isIn(0, x.compareTo(y));
  }

  @Property(seed = "2", tries = 5000)
  void onlyOneSpellingIsCanonical(
      @ForAll @Chars({'0', '1', '9', '-', '.', '/', ':'}) @StringLength(max = 5) String text) {
    Bytes bytes = Bytes.of(text);
    boolean expected =
        text.matches("-?\\d+(\\.\\d+)?") && canonical(new BigDecimal(text)).toString().equals(text);
    assertThat(Decimal.isCanonical(bytes.array(), 0, bytes.length())).isEqualTo(expected);
  }

  @Property(seed = "3", tries = 3000)
  void escapingKeepsByteOrderAndLeavesNoBlank(
      @ForAll("texts") String x, @ForAll("texts") String y) {
    Bytes a = escaped(x);
    Bytes b = escaped(y);
    assertThat(Integer.signum(a.compareTo(b.array(), 0, b.length())))
        .isEqualTo(Integer.signum(Arrays.compareUnsigned(x.getBytes(UTF_8), y.getBytes(UTF_8))));
    assertThat(a.toString()).doesNotContain(" ", "\t", "\n", "\r", "\0");
    assertThat(FieldText.display(a.array(), 0, a.length())).isEqualTo(x);
  }

  private static Bytes escaped(String text) {
    Bytes cell = Bytes.of(text);
    Bytes field = new Bytes();
    FieldText.add(cell.array(), 0, cell.length(), field);
    return field;
  }

  @Property(seed = "4", tries = 100)
  void theSetAgreesWithAHashSet(@ForAll long seed) {
    Random random = new Random(seed);
    ByteStringSet set = new ByteStringSet();
    Set<String> expected = new HashSet<>();
    for (int i = 0; i < 500; i++) {
      String text =
          random.nextInt(150)
              + "\0".repeat(random.nextInt(200) == 0 ? 300_000 : random.nextInt(3) * 7);
      Bytes bytes = Bytes.of(text);
      assertThat(set.add(bytes.array(), 0, bytes.length())).isEqualTo(expected.add(text));
    }
  }

  @Property(seed = "6", tries = 100)
  void aBatchGetsTheIndexesThatAListWouldGive(@ForAll Random random) {
    ByteStringSet set = new ByteStringSet();
    List<String> members = new ArrayList<>();
    for (int round = 0; round < 5; round++) {
      int[] expected = new int[random.nextInt(200)];
      int[] bounds = new int[expected.length + 1];
      Bytes batch = new Bytes();
      for (int i = 0; i < expected.length; i++) {
        String text = "\0".repeat(random.nextInt(3) * 7) + random.nextInt(100);
        if (!members.contains(text)) {
          members.add(text);
        }
        expected[i] = members.indexOf(text);
        batch.add(Bytes.of(text));
        bounds[i + 1] = batch.length();
      }
      int[] actual = new int[expected.length];

      set.indexAll(batch.array(), bounds, expected.length, actual);

      assertThat(actual).isEqualTo(expected);
    }
  }

  @Property(seed = "5", tries = 500)
  void linesEndAlikeHoweverTheyArrive(
      @ForAll("texts") String text, @ForAll @IntRange(min = 1, max = 5) int step)
      throws IOException {
    InputStream trickle =
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] target, int at, int room) {
            return super.read(target, at, Math.min(room, step));
          }
        };
    List<String> lines = new ArrayList<>();
    for (LineWindow window = new LineWindow(trickle, 100);
        window.hasLine();
        window.advance(window.lineEnd())) {
      lines.add(
          new String(
              window.bytes(), window.position(), window.lineEnd() - window.position(), UTF_8));
    }
    assertThat(lines).isEqualTo(text.lines().toList());
  }
}
