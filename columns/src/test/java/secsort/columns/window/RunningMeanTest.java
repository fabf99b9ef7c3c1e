package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RunningMeanTest {
  @Test
  void itDividesByTheCellsThatAreThere() {
    assertThat(Windows.apply(new RunningMean(), "null 3 null 4 | 7"))
        .isEqualTo("null 3.0 3.0 3.5 | 7.0");
  }
}
