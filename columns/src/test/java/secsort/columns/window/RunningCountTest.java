package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RunningCountTest {
  @Test
  void itCountsTheCellsThatAreThere() {
    assertThat(Windows.apply(new RunningCount(), "null 3 null 1 | 7")).isEqualTo("0 1 1 2 | 1");
  }
}
