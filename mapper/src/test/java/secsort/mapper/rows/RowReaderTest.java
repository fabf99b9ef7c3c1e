package secsort.mapper.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import secsort.core.job.Delimiter;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.RowLimit;
import secsort.mapper.input.Lines;
import secsort.mapper.input.Piece;

class RowReaderTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "a",
            "b",
            "longer-than-a-word",
            "\u00e9",
            "\ud83d\ude00",
            ",",
            ",",
            "\t",
            " ",
            "\"",
            "\"",
            "\"x\"",
            "\"\"",
            "\n",
            "\r\n",
            "\r",
            "\u000b",
            "\0",
            "!",
            "\ufeff")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<Delimiter> delimiters() {
    return Arbitraries.of(
        Delimiter.COMMA, Delimiter.TAB, Delimiter.BLANKS, new Delimiter("\0"), new Delimiter("!"));
  }

  private static Lines lines(String text) {
    InputStream in = new ByteArrayInputStream(text.getBytes(UTF_8));
    return new Lines(in, new Piece("text", 0, Piece.Origin.TO_END, in, RowLimit.HIGHEST), UTF_8);
  }

  @Property(seed = "1", tries = 10_000)
  void splittingInPlaceEqualsCommonsCsv(
      @ForAll("texts") String text,
      @ForAll("delimiters") Delimiter delimiter,
      @ForAll boolean quotes)
      throws IOException {
    List<String> expected = new ArrayList<>();
    try {
      Lines lines = lines(text);
      CsvRows csv = new CsvRows(lines, delimiter, quotes);
      for (Row row = new Row(); lines.hasLine(); ) {
        csv.read(row);
        if (row.filledWidth() > 0) {
          expected.add(describe(row));
        }
      }
    } catch (Failure e) {
      expected.add(e.getMessage());
    }
    List<String> actual = new ArrayList<>();
    try {
      for (RowReader reader = new RowReader(lines(text), delimiter, quotes); reader.next(); ) {
        actual.add(describe(reader.row()));
        if (reader.row().isPlain()) {
          assertThat(reader.row().cells()).allMatch(cell -> cell.matches("[!-~]*"));
        }
      }
    } catch (Failure e) {
      actual.add(e.getMessage());
    }
    assertThat(actual).isEqualTo(expected);
  }

  private static String describe(Row row) {
    return row.line() + ": " + row.cells().stream().map(Printable::quoted).toList();
  }
}
