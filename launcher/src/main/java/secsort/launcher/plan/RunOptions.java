package secsort.launcher.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.job.PartFilters;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.launcher.files.PathResolver;
import secsort.launcher.process.Machine;

/**
 * How to run the job. None of this changes the result.
 *
 * @param reducers 0 if not given
 * @param memoryMiB 0 if not given
 * @param settings those of {@code -D}
 */
public record RunOptions(
    boolean pack,
    List<String> inputs,
    @Nullable String output,
    boolean overwrite,
    Engine.Kind engine,
    int reducers,
    long memoryMiB,
    Map<String, String> settings,
    @Nullable String taskJava,
    boolean shipJava,
    PartFilters filters,
    CommandFiles commandFiles,
    boolean listsBadRows,
    long mostBadRows,
    boolean dryRun,
    boolean quiet,
    boolean verbose) {

  public static final String REDUCERS_SETTING = "mapreduce.job.reduces";

  /** Part numbers have five digits. */
  private static final int MOST_REDUCERS = 100_000;

  public static RunOptions parse(CommandLine line, Machine machine) {
    List<String> paths = new ArrayList<>(line.operands());
    if (paths.isEmpty()) {
      throw Failure.wrongCall("no input. Name a file or folder, or - for stdin; see --help.");
    }
    if ("-".equals(line.last(Option.OUTPUT))) {
      throw Failure.wrongCall("-o takes a folder, not -. For stdout, leave -o out.");
    }
    paths.addAll(line.all(Option.OUTPUT));
    boolean remote = false;
    for (String path : paths) {
      if (path.isEmpty()) {
        throw Failure.wrongCall("an input or output has an empty name. Is a variable unset?");
      }
      remote |= PathResolver.isRemote(path);
    }
    if ("pipe".equalsIgnoreCase(line.last(Option.ENGINE))) {
      throw Failure.wrongCall(
          "there is no --engine pipe. Give --engine local, without --reducers.");
    }
    Engine.Kind engine =
        line.choice(
            Option.ENGINE,
            Engine.Kind.values(),
            remote
                ? Engine.Kind.CLUSTER
                : Engine.Kind.valueOf(machine.defaultEngine().toUpperCase(Locale.ROOT)));
    if (remote && !engine.isHadoop()) {
      throw Failure.wrongCall(
          "--engine "
              + line.last(Option.ENGINE)
              + " takes local files only. For Hadoop URIs give --engine cluster.");
    }
    if (line.has(Option.TASK_JAVA) && line.has(Option.SHIP_JAVA)) {
      throw Failure.wrongCall("give either --task-java or --ship-java, not both.");
    }
    if (line.has(Option.DRY_RUN) && line.has(Option.MAX_BAD_ROWS)) {
      throw Failure.wrongCall(
          "the commands of --dry-run cannot count bad rows. Leave out --max-bad-rows, or give"
              + " --skip-bad-rows to skip any number.");
    }
    Boolean pack = line.toggle(Option.PACK, Option.NO_PACK);

    Map<String, String> settings = settings(line);
    return new RunOptions(
        pack == null || pack,
        line.operands(),
        line.last(Option.OUTPUT),
        line.has(Option.OVERWRITE),
        engine,
        (int) line.count(Option.REDUCERS, 1, MOST_REDUCERS, takeReducers(settings)),
        memoryMiB(line.last(Option.MEMORY)),
        settings,
        line.last(Option.TASK_JAVA),
        line.has(Option.SHIP_JAVA),
        filters(line),
        CommandFiles.of(line.all(Option.FILE)),
        line.has(Option.BAD_ROWS),
        line.count(Option.MAX_BAD_ROWS, 0, Long.MAX_VALUE, Long.MAX_VALUE),
        line.has(Option.DRY_RUN),
        line.has(Option.QUIET),
        line.has(Option.VERBOSE));
  }

  private static PartFilters filters(CommandLine line) {
    String command = line.last(Option.EXEC);
    if (command != null && command.isBlank()) {
      throw Failure.wrongCall("--exec needs a command. Is a variable unset?");
    }
    return new PartFilters(
        command == null ? "" : command,
        line.choice(
            Option.COMPRESS, PartFilters.Compression.values(), PartFilters.Compression.NONE));
  }

  private static Map<String, String> settings(CommandLine line) {
    Map<String, String> settings = new LinkedHashMap<>();
    for (String setting : line.all(Option.DEFINE)) {
      int equals = setting.indexOf('=');
      if (equals < 1 || setting.startsWith("-")) {
        throw Failure.wrongCall("-D takes NAME=VALUE, not " + Printable.quoted(setting) + ".");
      }
      FixedSettings.refuseIfMisleading(setting.substring(0, equals));
      settings.put(setting.substring(0, equals), setting.substring(equals + 1));
    }
    return settings;
  }

  /** Hadoop's own names for {@code --reducers}, a number that the launcher has to know. */
  private static int takeReducers(Map<String, String> settings) {
    int reducers = 0;
    for (String name : List.of("mapred.reduce.tasks", REDUCERS_SETTING)) {
      String value = settings.remove(name);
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

  private static long memoryMiB(@Nullable String size) {
    if (size == null) {
      return 0;
    }
    if (!size.matches("(?i)(?=.*[1-9])\\d{1,9}(\\.\\d{1,3})?[kmgt](i?b)?")) {
      throw Failure.wrongCall(
          "--memory takes a size such as 512M or 4G, not " + Printable.quoted(size) + ".");
    }
    String number = size.replaceAll("\\p{Alpha}", "");
    int unit = "kmgt".indexOf(Character.toLowerCase(size.charAt(number.length())));
    return (long) Math.ceil(Double.parseDouble(number) * Math.pow(1024, unit - 1));
  }

  /** A warning for each run option that was given but has no effect. */
  public List<String> ignored() {
    List<String> ignored = new ArrayList<>();
    String onEngine = " has no effect on --engine " + engine.name().toLowerCase(Locale.ROOT) + ".";

    for (Map.Entry<String, String> setting : settings.entrySet()) {
      String option = "-D " + Printable.whole(setting.getKey());
      String objection = FixedSettings.objection(setting.getKey(), setting.getValue());
      if (objection != null) {
        ignored.add(option + " has no effect: " + objection + ".");
      } else if (filters.hasCommand()
          && setting.getKey().equals(FixedSettings.SPECULATION)
          && Boolean.parseBoolean(setting.getValue())) {
        ignored.add(option + " has no effect: the command of --exec must not run twice at once.");
      } else if (!engine.isHadoop()) {
        ignored.add(option + onEngine);
      }
    }
    if (engine != Engine.Kind.CLUSTER && (taskJava != null || shipJava)) {
      ignored.add((shipJava ? Option.SHIP_JAVA : Option.TASK_JAVA) + onEngine);
    }
    if (!engine.isHadoop() && !pack && !dryRun) {
      ignored.add(Option.NO_PACK + onEngine);
    }
    if (!filters.hasCommand() && !commandFiles.paths().isEmpty()) {
      ignored.add(Option.FILE + " has no effect without --exec.");
    }
    if (dryRun && listsBadRows) {
      ignored.add("the commands of --dry-run skip bad rows, and show only the first five.");
    }
    if (overwrite && output == null) {
      ignored.add(Option.OVERWRITE + " has no effect without -o.");
    }
    return ignored;
  }
}
