package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NextGapTest {
  @Test
  void itIsNullBesideAMissingCell() {
    assertThat(Windows.apply(new NextGap(), "1 3 3 7 null | 5 | null null"))
        .isEqualTo("2 0 4 null null | null | null null");
  }
}
