package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FirstCellTest {
  @Test
  void itIsTheFirstRowsCellEvenIfMissing() {
    assertThat(Windows.apply(new FirstCell(), "3 1 | null 7 8")).isEqualTo("3 3 | null null null");
  }
}
