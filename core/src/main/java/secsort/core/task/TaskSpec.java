package secsort.core.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.CommandLine;
import secsort.core.cli.IdleOptions;
import secsort.core.cli.JobArguments;
import secsort.core.cli.Option;
import secsort.core.job.Delimiter;
import secsort.core.job.Job;
import secsort.core.job.Layout;
import secsort.core.job.PartFilters;
import secsort.core.report.RowLimit;

/**
 * All that a mapper or reducer is told. The launcher sends it as one argument, free of blanks,
 * quotes and all else that Hadoop would interpret.
 *
 * @param source where a mapper's stdin comes from, as {@link Option#SOURCE} has it; empty for
 *     frames
 * @param layout null if each piece is to settle its own
 * @param keyed whether the reducer starts each line with its shuffle key, so that parts can be
 *     merged
 * @param reportFile where to leave the report, before the attempt's id; empty to print it
 */
public record TaskSpec(
    Job job,
    boolean pack,
    boolean verbose,
    String source,
    @Nullable Layout layout,
    int longestRow,
    boolean keyed,
    PartFilters filters,
    boolean listsBadRows,
    String reportFile) {

  /** Whether the launcher runs the task, and so feeds a mapper frames. */
  public boolean launched() {
    return source.isEmpty();
  }

  /** That of a task that the user runs. */
  public static TaskSpec byHand(Job job, boolean pack, boolean verbose) {
    return byHand(job, pack, verbose, null);
  }

  private static TaskSpec byHand(Job job, boolean pack, boolean verbose, @Nullable String source) {
    return new TaskSpec(
        job,
        pack,
        verbose,
        source == null ? "0 stdin" : source,
        null,
        RowLimit.HIGHEST,
        false,
        PartFilters.NONE,
        false,
        "");
  }

  /** Reads the launcher's argument, or else the user's options. */
  public static TaskSpec read(CommandLine line) {
    String argument = line.last(Option.TASK);
    if (argument == null) {
      Job job = JobArguments.read(line);
      IdleOptions.warnOf(line, job);
      return byHand(
          job,
          Boolean.TRUE.equals(line.toggle(Option.PACK, Option.NO_PACK)),
          line.has(Option.VERBOSE),
          line.last(Option.SOURCE));
    }
    Deque<String> words = new ArrayDeque<>();
    for (String word : argument.split("/", -1)) {
      words.add(URLDecoder.decode(word, UTF_8));
    }
    return new TaskSpec(
        JobArguments.read(new CommandLine(list(words), Option.Scope.TASK)),
        flag(words),
        flag(words),
        "",
        flag(words)
            ? new Layout(
                Layout.Kind.valueOf(words.remove()),
                Delimiter.parse(words.remove()),
                flag(words),
                number(words),
                list(words),
                list(words),
                flag(words))
            : null,
        number(words),
        flag(words),
        new PartFilters(words.remove(), PartFilters.Compression.valueOf(words.remove())),
        flag(words),
        words.remove());
  }

  /** The reverse of {@link #read}. */
  public String toArgument() {
    List<Object> words = new ArrayList<>();
    addList(JobArguments.write(job), words);
    Collections.addAll(words, pack, verbose, layout != null);
    if (layout != null) {
      Collections.addAll(
          words, layout.kind(), layout.delimiter(), layout.quotes(), layout.usualWidth());
      addList(layout.header(), words);
      addList(layout.resultHeader(), words);
      words.add(layout.cuttable());
    }
    Collections.addAll(
        words,
        longestRow,
        keyed,
        filters.command(),
        filters.compression(),
        listsBadRows,
        reportFile);
    StringJoiner argument = new StringJoiner("/");
    words.forEach(word -> argument.add(URLEncoder.encode(word.toString(), UTF_8)));
    return Option.TASK.with(argument);
  }

  private static void addList(List<String> list, List<Object> words) {
    words.add(list.size());
    words.addAll(list);
  }

  private static List<String> list(Deque<String> words) {
    List<String> list = new ArrayList<>();
    for (int left = number(words); left > 0; left--) {
      list.add(words.remove());
    }
    return list;
  }

  private static int number(Deque<String> words) {
    return Integer.parseInt(words.remove());
  }

  private static boolean flag(Deque<String> words) {
    return Boolean.parseBoolean(words.remove());
  }
}
