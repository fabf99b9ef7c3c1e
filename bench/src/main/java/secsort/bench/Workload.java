package secsort.bench;

import static secsort.bench.Contender.EMBEDDED;
import static secsort.bench.Contender.PIPE;
import static secsort.bench.Contender.datamash;
import static secsort.bench.Contender.duckdb;
import static secsort.bench.Contender.secsort;
import static secsort.bench.Contender.textbook;

import java.util.ArrayList;
import java.util.List;

/** An input, and those who compete on it. */
record Workload(String section, String name, Input input, long rows, List<Contender> contenders) {
  static final String SPEED = "speed";
  static final String STARTUP = "startup";

  private static final String SORT_NUMBERS = "$sort -k1,1 -k2,2n";
  private static final String COLLAPSE = " | datamash -g1 collapse 2";
  private static final String SMALL = "--memory 512M";

  /** All workloads, for a base size of so many rows. */
  static List<Workload> all(long rows) {
    Contender sort = datamash(SORT_NUMBERS + COLLAPSE);
    Contender[] peers = {
      duckdb(
          "delim = '\t', header = false, columns = {k: 'VARCHAR', v: 'INTEGER'}",
          "list_sort(list(v))"),
      sort,
      textbook("cat", 2, "-k1,1 -k2,2n")
    };
    return List.of(
        of(SPEED, "grouped", Input.GROUPED, rows, "", peers),
        of(SPEED, "skewed", Input.SKEWED, rows, "", peers),
        of(SPEED, "sparse", Input.SPARSE, rows, "", peers),
        of(
            SPEED,
            "clicks",
            Input.CLICKS,
            rows,
            "--key user --sort time:date --value page",
            duckdb(
                "header = true, columns = {k: 'VARCHAR', t: 'TIMESTAMP', p: 'VARCHAR'}",
                "list_transform(list_sort(list({t: t, p: p})), lambda x: x.p)"),
            datamash("tail -n +2 | tr , '\\t' | $sort | datamash -g1 collapse 3"),
            textbook("awk -f clicks.awk", 3, "-k1,1 -k2,2 -k3,3")),
        of("shapes", "decimals", Input.DECIMALS, rows, "", sort),
        of("shapes", "text", Input.WORDS, rows, "--sort 2:text", datamash("$sort" + COLLAPSE)),
        of(
            "shapes",
            "quoted",
            Input.QUOTED,
            rows,
            "",
            datamash("tr -d '\"' | tr , '\\t' | " + SORT_NUMBERS + COLLAPSE)),
        of(
            "shapes",
            "limit-3",
            Input.GROUPED,
            rows,
            "--limit 3",
            datamash(SORT_NUMBERS + COLLAPSE + " | cut -d, -f1-3")),
        of("memory", "tenfold", Input.GROUPED, 10 * rows, ""),
        of("memory", "grouped-512M", Input.GROUPED, rows, SMALL),
        of("memory", "tenfold-512M", Input.GROUPED, 10 * rows, SMALL),
        of("memory", "hot-distinct-512M", Input.HOT_DISTINCT, 3 * rows, SMALL),
        of("memory", "hot-ties-512M", Input.HOT_TIES, 3 * rows, SMALL),
        of(
            STARTUP,
            "8-rows",
            Input.GROUPED,
            8,
            "",
            new Contender(
                "bare pipeline",
                "sort",
                "cat \"$in\" | \"$home/bin/mapper\" | LC_ALL=C sort -k1,1 -k2,2n |"
                    + " \"$home/bin/reducer\" > out"),
            new Contender(
                "one-line JVM",
                "bash",
                "\"$java\" -cp \"$home/bench/target/classes\" " + Hello.class.getName())));
  }

  private static Workload of(
      String section, String name, Input input, long rows, String options, Contender... peers) {
    List<Contender> contenders =
        new ArrayList<>(List.of(secsort(PIPE, options), secsort(EMBEDDED, options)));
    contenders.addAll(List.of(peers));
    return new Workload(section, name, input, rows, contenders);
  }
}
