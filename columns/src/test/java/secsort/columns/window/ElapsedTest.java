package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ElapsedTest {
  @Test
  void itStartsAtZero() {
    assertThat(Windows.apply(new Elapsed(), "1 3 3 7 null | 5 | null null"))
        .isEqualTo("0 2 2 6 null | 0 | null null");
  }
}
