package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LastCellTest {
  @Test
  void itIsEachRowsOwnCellEvenIfMissing() {
    assertThat(Windows.apply(new LastCell(), "3 null 1 | 7")).isEqualTo("3 null 1 | 7");
  }
}
