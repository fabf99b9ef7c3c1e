package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExtremeTest {
  @Test
  void itKeepsTheLeastOrTheGreatest() {
    assertThat(Windows.apply(Extreme.MIN, "null 3 5 null -1 | 7")).isEqualTo("null 3 3 3 -1 | 7");
    assertThat(Windows.apply(Extreme.MAX, "null 3 5 null -1 | 2")).isEqualTo("null 3 5 5 5 | 2");
  }
}
