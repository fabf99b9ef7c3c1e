package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PreviousTest {
  @Test
  void aGroupsFirstRowHasNone() {
    assertThat(Windows.apply(new Previous(), "1 3 3 7 null | 5 | null null"))
        .isEqualTo("null 1 3 3 7 | null | null null");
  }
}
