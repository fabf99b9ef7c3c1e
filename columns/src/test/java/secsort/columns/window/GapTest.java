package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GapTest {
  @Test
  void itIsNullBesideAMissingCell() {
    assertThat(Windows.apply(new Gap(), "1 3 3 7 null | 5 | null null"))
        .isEqualTo("null 2 0 4 null | null | null null");
  }
}
