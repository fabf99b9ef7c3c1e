package secsort.columns.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FilledCellTest {
  @Test
  void itCarriesACellOverMissingOnesButNotIntoTheNextGroup() {
    assertThat(Windows.apply(new FilledCell(), "3 null null 1 null | null 7"))
        .isEqualTo("3 3 3 1 1 | null 7");
  }
}
