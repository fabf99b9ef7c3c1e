package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RowNumberTest {
  @Test
  void itCountsEachGroupsRows() {
    assertThat(Windows.apply(new RowNumber(), "1 3 3 7 null | 5 | null null"))
        .isEqualTo("1 2 3 4 5 | 1 | 1 2");
  }
}
