package secsort.reducer.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import secsort.base.bytes.BlockWriter;
import secsort.base.bytes.Bytes;
import secsort.base.report.Report;
import secsort.columns.batch.OrderedBatch;
import secsort.columns.cells.CellText;
import secsort.columns.cells.CellVector;
import secsort.job.cli.CommandLine;
import secsort.job.cli.JobArguments;
import secsort.job.cli.Option;
import secsort.job.model.Job;
import secsort.job.model.PartFilters;
import secsort.job.model.ResultColumns;

/** Each format of text, on a group that goes on in a second batch. */
class TextWritersTest {
  private static OrderedBatch batch(ResultFormat format, boolean continues, String... rows) {
    OrderedBatch batch = format.newBatch();
    batch.setContinues(continues);
    for (String row : rows) {
      String[] cells = row.split(":", -1);
      batch.addGroup();
      batch.addRows(1);
      add(cells[0], batch.shuffleKeys);
      add(cells[0], batch.keys[0]);
      batch.values[0].addLong(Long.parseLong(cells[1]));
      add(cells[2], batch.values[1]);
    }
    return batch;
  }

  private static void add(String text, CellVector target) {
    if (text.equals("null")) {
      target.addNull();
    } else {
      CellText.add(Bytes.of(text).array(), 0, text.length(), target.bytes());
      target.finish();
    }
  }

  private static String write(String options, boolean keyed) throws IOException {
    List<String> words =
        List.of(("--key=k --sort=n --value=n,t --type=n=int " + options).split(" "));
    Job job = JobArguments.read(new CommandLine(words, Option.Scope.TASK));
    ResultFormat format =
        new ResultFormat(job, ResultColumns.of(job), keyed, PartFilters.Compression.NONE);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    BlockWriter out = new BlockWriter(bytes);
    ResultWriter writer = format.writer(out, new Report());
    writer.write(batch(format, false, "a:1:x,y"), 0, 1);
    writer.write(batch(format, true, "a:2:null", "b:-3:"), 0, 2);
    writer.flush();
    out.flush();
    return bytes.toString(UTF_8);
  }

  @Test
  void list() throws IOException {
    assertThat(write("--join=; --join-columns=,", false)).isEqualTo("a\t1,x\\,y;2,\\N\nb\t-3,\n");
  }

  @Test
  void rows() throws IOException {
    assertThat(write("--format=rows", false)).isEqualTo("a\t1\tx,y\na\t2\t\\N\nb\t-3\t\n");
  }

  @Test
  void csv() throws IOException {
    assertThat(write("--format=csv", false)).isEqualTo("a,1,\"x,y\"\na,2,\nb,-3,\n");
  }

  @Test
  void jsonLines() throws IOException {
    assertThat(write("--format=jsonl", false))
        .isEqualTo(
            """
            {"key":"a","values":[["1","x,y"],["2",null]]}
            {"key":"b","values":[["-3",""]]}
            """);
  }

  @Test
  void objects() throws IOException {
    assertThat(write("--format=objects", false))
        .isEqualTo(
            """
            {"k":"a","n":1,"t":"x,y"}
            {"k":"a","n":2,"t":null}
            {"k":"b","n":-3,"t":""}
            """);
  }

  @Test
  void collectedObjectsWithTheirShuffleKeys() throws IOException {
    assertThat(write("--format=objects --collect", true))
        .isEqualTo(
            """
            a\t{"k":"a","n":[1,2],"t":["x,y",null]}
            b\t{"k":"b","n":[-3],"t":[""]}
            """);
  }
}
