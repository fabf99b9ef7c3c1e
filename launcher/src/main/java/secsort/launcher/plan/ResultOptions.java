package secsort.launcher.plan;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.job.OutputOptions;
import secsort.core.job.PartFilters;
import secsort.core.report.Failure;

/**
 * Where the result goes, in how many parts, and through what.
 *
 * @param reducers 0 if not given
 */
public record ResultOptions(
    @Nullable String output,
    boolean overwrite,
    int reducers,
    boolean orderedParts,
    PartFilters filters,
    CommandFiles commandFiles) {
  public static final String REDUCERS_SETTING = "mapreduce.job.reduces";

  /** Hadoop's own names for {@code --reducers}, of which the later wins. */
  static final List<String> REDUCERS_SETTINGS = List.of("mapred.reduce.tasks", REDUCERS_SETTING);

  /** Part numbers have five digits. */
  private static final int MOST_REDUCERS = 100_000;

  static ResultOptions parse(CommandLine line) {
    String command = line.last(Option.EXEC);
    if (command != null && command.isBlank()) {
      throw Failure.wrongCall("--exec needs a command. Is a variable unset?");
    }
    if (line.has(Option.PARTITION_BY) && !line.has(Option.OUTPUT)) {
      throw Failure.wrongCall("--partition-by makes folders. Give -o DIR.");
    }
    return new ResultOptions(
        line.last(Option.OUTPUT),
        line.has(Option.OVERWRITE),
        (int)
            line.count(
                Option.REDUCERS, 1, MOST_REDUCERS, reducersIn(HadoopOptions.settingsIn(line))),
        line.has(Option.ORDERED_PARTS),
        filters(line, command == null ? "" : command),
        CommandFiles.of(line.all(Option.FILE)));
  }

  private static PartFilters filters(CommandLine line, String command) {
    PartFilters usual =
        PartFilters.byDefault(
            line.choice(Option.FORMAT, OutputOptions.Format.values(), OutputOptions.Format.LIST));
    PartFilters.Compression compression =
        line.choice(Option.COMPRESS, PartFilters.Compression.values(), usual.compression());
    if (usual.parquet() && !command.isEmpty()) {
      throw Failure.wrongCall(
          "--exec passes lines to a command, and Parquet has none. Give --format objects, or leave"
              + " --exec out.");
    }
    if (!usual.parquet() && compression == PartFilters.Compression.SNAPPY) {
      throw Failure.wrongCall("--compress snappy is for --format parquet. Give gzip or zstd.");
    }
    return new PartFilters(command, compression, usual.parquet());
  }

  /** Refuses a Parquet result that stdout cannot take. */
  void requireFitForStdout(boolean isTerminal) {
    if (filters.parquet() && output == null && reducers > 1) {
      throw Failure.wrongCall(
          "on stdout a Parquet result is one file. Give -o DIR, or leave out --reducers.");
    }
    if (filters.parquet() && output == null && isTerminal) {
      throw PartFilters.parquetOnTerminal();
    }
  }

  private static int reducersIn(Map<String, String> settings) {
    int reducers = 0;
    for (String name : REDUCERS_SETTINGS) {
      String value = settings.get(name);
      if (value != null) {
        if (!value.matches("[1-9]\\d{0,4}")) {
          throw Failure.wrongCall(
              "-D " + name + " takes a whole number of 1 or more: the job needs a reducer.");
        }
        reducers = Integer.parseInt(value);
      }
    }
    return reducers;
  }
}
