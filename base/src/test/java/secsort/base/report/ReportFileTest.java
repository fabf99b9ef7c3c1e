package secsort.base.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFileTest {
  private static final String AWKWARD = "a&b=c %+\n\0\u00e9\ud83d\ude00".repeat(10_000);

  @Test
  void aReportComesBackWholeOrNotAtAll(@TempDir Path folder) throws IOException {
    Place place = new Place(3, "file:/a%20b", 1L << 40, 7);
    Report report = new Report();
    report.add(Count.ROWS_READ, Long.MAX_VALUE);
    report.offerLargest(new Report.Group(List.of("", AWKWARD), "\u00ff", 5));
    report.addExample(new Report.Example(Count.BAD_ROWS, place, AWKWARD));
    report.receipts().add(new Report.Receipt(1, 2, 3, -8, 4, true, 5, ""));
    report
        .observations()
        .add(new Observations.Observation(Observations.Sign.DATE, "a b", place, AWKWARD));
    report.parts().add(new Report.Part(6, 2, 7, "attempt_1"));
    report.fail(Failure.badData(place, AWKWARD));
    ReportFile.write(report, folder.resolve("report").toString());
    byte[] bytes = Files.readAllBytes(folder.resolve("report"));

    Report read = ReportFile.read(bytes);
    assertThat(read).usingRecursiveComparison().ignoringFields("failure").isEqualTo(report);
    assertThat(read.failure()).hasMessage(report.failure().getMessage());
    assertThat(read.failure().status()).isEqualTo(Status.BAD_DATA);
    assertThat(ReportFile.read(Arrays.copyOf(bytes, bytes.length - 1))).isNull();
  }
}
