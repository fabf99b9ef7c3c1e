package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NextTest {
  @Test
  void aGroupsLastRowHasNone() {
    assertThat(Windows.apply(new Next(), "1 3 3 7 null | 5 | null null"))
        .isEqualTo("3 3 7 null null | null | null null");
  }
}
