package secsort.bench;

import java.io.File;
import java.io.IOException;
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
            "parquet-paths",
            rows,
            "--sort time --value page --collect",
            "list_transform(list_sort(list({t: time, p: page})), lambda x: x.p) AS page"),
        job(
            "parquet-latest",
            rows,
            "--sort time:desc --limit 1",
            "unnest(arg_max({time: time, page: page, ms: ms}, time))"));
  }

  private static Workload job(String name, long rows, String options, String aggregate) {
    String job = "--key user --format parquet " + options;
    Contender duckdb =
        new Contender(
            "DuckDB",
            "duckdb --version",
            "duckdb -c \"COPY (SELECT e.user, "
                + aggregate
                + " FROM read_parquet('$in') e GROUP BY 1 ORDER BY 1) TO '"
                + RESULT
                + "'\"");
    return new Workload(
        SECTION,
        name,
        Input.EVENTS,
        rows,
        true,
        List.of(
            duckdb,
            secsort(Contender.LOCAL, job),
            secsort("local, 512M", job + " --memory 512M"),
            secsort(Contender.EMBEDDED, job + " --engine embedded")));
  }

  private static Contender secsort(String name, String options) {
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
    run(
        new ProcessBuilder("duckdb", "-c", "COPY (FROM '" + RESULT + "') TO 'out' (FORMAT csv)"),
        folder);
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
