package secsort.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * One way to compute a result.
 *
 * @param needs the program without which it is skipped
 * @param script Bash, run in an empty folder, that reads the file $in and writes the file "out";
 *     $home is the checkout
 */
record Contender(String name, String needs, String script) {
  static final String PIPE = "pipe";
  static final String EMBEDDED = "embedded";

  static Contender secsort(String engine, String options) {
    return new Contender(
        engine,
        "bash",
        "\"$home/run-streaming.sh\" --engine " + engine + " " + options + " \"$in\" > out");
  }

  /** The {@code pipeline} sorts its stdin with $sort, and ends in datamash. */
  static Contender datamash(String pipeline) {
    return new Contender(
        "sort + datamash",
        "datamash",
        "export LC_ALL=C; sort='sort -S2G'; < \"$in\" " + pipeline + " > out");
  }

  /** The {@code list} is an aggregate over the columns, of which k is the key. */
  static Contender duckdb(String csvOptions, String list) {
    return new Contender(
        "DuckDB",
        "duckdb",
        "duckdb -c \"COPY (SELECT k, array_to_string("
            + list
            + ", ',') FROM read_csv('$in', auto_detect = false, "
            + csvOptions
            + ") GROUP BY k ORDER BY k) TO 'out' (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE"
            + " '')\"");
  }

  /** Streaming as tutorials teach it, with two maps at once and a sort buffer that never spills. */
  static Contender textbook(String mapper, int fields, String sortFlags) {
    return new Contender(
        "textbook job",
        "awk",
        """
        ln -s "$home"/bench/*.awk .
        "$java" -Xmx3g -cp "$home/lib/hadoop/*" org.apache.hadoop.streaming.HadoopStreaming \
        -D hadoop.tmp.dir=tmp -D mapreduce.jobtracker.staging.root.dir=tmp/staging \
        -D mapreduce.local.map.tasks.maximum=2 -D mapreduce.task.io.sort.mb=400 \
        -D mapreduce.input.fileinputformat.split.minsize=$(($(wc -c < "$in") / 2 + 1)) \
        -D mapreduce.client.progressmonitor.pollinterval=50 \
        -D stream.num.map.output.key.fields=FIELDS -D mapreduce.partition.keypartitioner.options=-k1,1 \
        -D mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator \
        -D mapreduce.partition.keycomparator.options='FLAGS' \
        -partitioner org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner \
        -mapper 'MAPPER' -reducer 'awk -v column=FIELDS -f join.awk' -input "$in" -output result
        mv result/part-00000 out
        """
            .replace("FIELDS", Integer.toString(fields))
            .replace("FLAGS", sortFlags)
            .replace("MAPPER", mapper));
  }

  boolean isInstalled() {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(":", -1))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, needs)));
  }
}
