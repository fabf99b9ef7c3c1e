package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RankTest {
  @Test
  void tiesShareTheirFirstPlace() {
    assertThat(Windows.apply(new Rank(), "1 3 3 7 null | 5 | null null"))
        .isEqualTo("1 2 2 4 5 | 1 | 1 1");
  }
}
