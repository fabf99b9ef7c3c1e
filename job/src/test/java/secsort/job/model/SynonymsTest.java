package secsort.job.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secsort.job.cli.CommandLine;
import secsort.job.cli.JobArguments;
import secsort.job.cli.Option;

class SynonymsTest {
  @ParameterizedTest
  @CsvSource({
    "--group-by=a, Give --key COLS.",
    "--order-by a, Give --sort COLS.",
    "--select a, Give --value COLS.",
    "--desc, Give --sort COL:desc.",
    "--format JSON, Give --format objects",
    "--format tsv, Give --format rows.",
    "-s 2:int, Give COL:number.",
    "--unheard-of, see --help.",
    "--partition-by song, Give --key song.",
    "--key user --partition-by song, 'Give --key song,user.'"
  })
  void aUsageErrorNamesWhatWasMeant(String words, String cure) {
    assertThatThrownBy(
            () -> JobArguments.read(new CommandLine(List.of(words.split(" ")), Option.Scope.RUN)))
        .hasMessageContaining(cure);
  }

  @Test
  void soDoesANameThatEndsInATypeOfSql() {
    assertThat(NameHints.of("stars:int")).endsWith("Give COL:number.");
  }
}
