package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RunningSumTest {
  @Test
  void itSkipsMissingCellsAndNeverWraps() {
    assertThat(Windows.apply(new RunningSum(), "null 3 null -5 | 7")).isEqualTo("null 3 3 -2 | 7");
    assertThat(Windows.apply(new RunningSum(), "9223372036854775807 1 -2"))
        .isEqualTo("9223372036854775807 9223372036854775808 9223372036854775806");
  }
}
