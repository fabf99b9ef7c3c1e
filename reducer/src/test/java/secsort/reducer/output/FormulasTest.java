package secsort.reducer.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secsort.base.bytes.Bytes;

class FormulasTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-A1",
        "+B2*2",
        "+1+1",
        " -x",
        "-$A$1",
        "-2^3",
        "+1&2",
        "=1",
        "@SUM(A1)",
        "-cmd|' /C calc'!A0"
      })
  void whatASpreadsheetWouldRunIsMarked(String cell) {
    assertThat(Formulas.isFormula(Bytes.of(cell))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-",
        "--",
        "+5",
        "-1.5e3",
        "-1.0E-7",
        "-Infinity",
        "-1,200.50",
        "-5%",
        "-$5",
        "-5,00 \u20ac",
        "+44 (20) 7946-0000",
        "-03:30",
        "@ann",
        "a-b"
      })
  void numbersAndPlainTextAreNot(String cell) {
    assertThat(Formulas.isFormula(Bytes.of(cell))).isFalse();
  }
}
