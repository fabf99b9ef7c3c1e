package secsort.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The jobs from Parquet to Parquet. DuckDB writes their input, and reads each result for its
 * digest.
 */
final class ParquetJobs {
  static final String SECTION = "parquet";

  /** A contender leaves its result under this name, in the place of "out". */
  static final String RESULT = "out.parquet";

  private ParquetJobs() {}

  static List<Workload> all(long rows) {
    return List.of(
        job(
            "paths",
            rows,
            "--sort time --value page --collect",
            "SELECT e.user, list_transform(list_sort(list({t: time, p: page})), lambda x: x.p) AS"
                + " page FROM read_parquet('$in') e GROUP BY 1 ORDER BY 1"),
        job(
            "sessions",
            rows,
            "--sort time --session 30m --value time,page",
            "SELECT u AS user, 1 + count(*) FILTER (time > before + INTERVAL 30 MINUTE) OVER"
                + " (PARTITION BY u ORDER BY time ROWS UNBOUNDED PRECEDING) AS session, time, page"
                + " FROM (SELECT e.user u, time, page, lag(time) OVER (PARTITION BY e.user ORDER BY"
                + " time) AS before FROM read_parquet('$in') e) ORDER BY u, time"),
        job(
            "latest",
            rows,
            "--sort time:desc --limit 1",
            "SELECT e.user, unnest(arg_max({time: time, page: page, ms: ms}, time)) FROM"
                + " read_parquet('$in') e GROUP BY 1 ORDER BY 1"));
  }

  private static Workload job(String name, long rows, String options, String query) {
    String job = "--key user --format parquet " + options;
    return new Workload(
        SECTION,
        "parquet-" + name,
        Input.EVENTS,
        rows,
        true,
        List.of(
            secsort(Contender.LOCAL, job),
            new Contender(
                "DuckDB",
                "duckdb --version",
                "duckdb -c \"COPY (" + query + ") TO '" + RESULT + "'\""),
            Contender.polars(name, RESULT),
            Contender.spark(name, RESULT),
            secsort("local, 512M", job + " --memory 512M"),
            secsort(Contender.EMBEDDED, job + " --engine embedded")));
  }

  static Contender secsort(String name, String options) {
    return new Contender(
        name, "true", Contender.secsort(name, "", options).script() + "; mv out " + RESULT);
  }

  /** Writes the file "unfinished" in the folder. */
  static void writeEvents(Path folder, long rows) throws IOException, InterruptedException {
    ProcessBuilder duckdb =
        new ProcessBuilder("duckdb").redirectInput(new File("bench/events.sql"));
    duckdb.environment().put("rows", Long.toString(rows));
    run(duckdb, folder);
  }

  /**
   * Writes the rows of the folder's result into its file "out", since each writer has its own
   * bytes.
   */
  static void spellResult(Path folder) throws IOException, InterruptedException {
    // Spark leaves a folder, in whose parts each user's rows are in order.
    String rows =
        Files.isDirectory(folder.resolve(RESULT))
            ? "SELECT * EXCLUDE (file_row_number) FROM read_parquet('"
                + RESULT
                + "/*.parquet', file_row_number = true) e ORDER BY e.user, file_row_number"
            : "FROM '" + RESULT + "'";
    run(new ProcessBuilder("duckdb", "-c", "COPY (" + rows + ") TO 'out' (FORMAT csv)"), folder);
  }

  private static void run(ProcessBuilder duckdb, Path folder)
      throws IOException, InterruptedException {
    if (duckdb
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start()
            .waitFor()
        != 0) {
      throw new IOException("duckdb failed");
    }
  }
}
