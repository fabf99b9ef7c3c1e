package secsort.launcher.plan;

import static secsort.core.report.Printable.shellCommand;
import static secsort.core.report.Printable.shellWord;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.Option;
import secsort.core.shuffle.ShuffleLine;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Location;
import secsort.launcher.files.OutputFolder;
import secsort.launcher.local.PipeEngine;
import secsort.launcher.process.Installation;
import secsort.mapper.layout.Layout;

/** The shell text of {@code --dry-run}. */
public final class Scripts {
  private Scripts() {}

  /** The pipe engine's job as a plain pipeline, with one mapper for each file in turn. */
  public static String pipeline(Plan plan, @Nullable Location output) {
    List<String> mapper = new ArrayList<>(List.of(Installation.MAPPER.toString()));
    mapper.addAll(plan.options().jobArguments());
    Layout layout = plan.layout();
    if (layout != null && plan.job().input().delimiter() == null) {
      mapper.add(Option.DELIMITER.with(layout.delimiter()));
    }
    List<String> reducer = new ArrayList<>(List.of(Installation.REDUCER.toString()));
    reducer.addAll(plan.options().jobArguments());
    List<String> reads = new ArrayList<>();
    for (InputFile source : plan.sources()) {
      reads.add(shellCommand(mapper) + readingFrom(source));
    }
    String mappers =
        reads.isEmpty()
            ? ":"
            : reads.size() == 1 ? reads.get(0) : "{ " + String.join(" &&\n  ", reads) + "; }";
    String pipeline =
        mappers
            + " |\n  "
            + new ShuffleLine(plan.job()).sortCommand()
            + " |\n  "
            + shellCommand(reducer);
    return output == null
        ? pipeline
        : allOf(
            intoFolder(output, pipeline + " > " + shellWord(output.child(PipeEngine.PART).path())));
  }

  /** The redirection that makes a local source a command's stdin. */
  public static String readingFrom(InputFile source) {
    return source.isStdin()
        ? ""
        : " < " + shellWord(Path.of(source.location().path()).toAbsolutePath().toString());
  }

  /** The steps that make a new local folder, fill it, and mark it as finished. */
  private static List<String> intoFolder(Location folder, String fill) {
    return List.of(
        "mkdir -p " + shellWord(folder.sibling("").path()),
        "mkdir " + shellWord(folder.path()),
        fill,
        "touch " + shellWord(folder.child(OutputFolder.SUCCESS).path()));
  }

  /** The steps that take parts from the temporary folder to a local folder, or to stdout. */
  public static List<String> deliver(@Nullable Location output, int reducers) {
    String parts = OutputFolder.RESULT + "/" + OutputFolder.PART_PREFIX + "*";
    if (output != null) {
      return intoFolder(output, "mv " + parts + " " + shellWord(output.path()));
    }
    return List.of(
        reducers == 1 ? "cat " + parts : "LC_ALL=C sort -m -s -k1,1 " + parts + " | cut -f2-");
  }

  /** A long command, with each option on a line of its own, and its log kept off stdout. */
  public static String longCommand(List<String> words) {
    StringBuilder text = new StringBuilder("LC_ALL=C.UTF-8");
    for (String word : words) {
      boolean option = word.matches("-(D|cp|[a-z]{4,})");
      text.append(option ? " \\\n  " : " ").append(shellWord(word));
    }
    return text + " >&2";
  }

  /** A subshell that runs the steps in a temporary folder, and at its end {@code cleanup}. */
  public static String inTemporaryFolder(List<String> steps, String cleanup) {
    List<String> all = new ArrayList<>();
    all.add(
        "work=$(mktemp -d) && cd \"$work\" && trap "
            + shellWord(cleanup + "rm -rf \"$work\"")
            + " EXIT");
    all.addAll(steps);
    return "(" + allOf(all) + ")";
  }

  private static String allOf(List<String> steps) {
    return String.join(" &&\n", steps);
  }
}
