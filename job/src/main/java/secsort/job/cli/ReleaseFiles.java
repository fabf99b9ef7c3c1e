package secsort.job.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Run by the build: writes the manual page and the Bash completion from the table of options. */
public final class ReleaseFiles {
  private ReleaseFiles() {}

  /** The arguments are the folder to write to, and the version. */
  public static void main(String[] arguments) throws IOException {
    Path share = Path.of(arguments[0]);
    List<Option> options =
        Stream.of(Option.values()).filter(option -> option.scope() != Option.Scope.TASK).toList();
    Files.writeString(
        Files.createDirectories(share.resolve("man/man1")).resolve("secsort.1"),
        Help.text(Help.class, "secsort.1")
            .replace("@VERSION@", arguments[1])
            .replace("@OPTIONS@\n", manual(options)));
    Files.writeString(
        Files.createDirectories(share.resolve("bash-completion/completions")).resolve("secsort"),
        Help.text(Help.class, "completion.bash")
            .replace(
                "@NAMES@", options.stream().map(Option::toString).collect(Collectors.joining(" ")))
            .replace(
                "    # @VALUES@\n",
                options.stream().map(ReleaseFiles::completion).collect(Collectors.joining())));
  }

  private static String manual(List<Option> options) {
    StringBuilder text = new StringBuilder();
    Option.Group group = null;
    for (Option option : options) {
      text.append(option.group == group ? "" : ".SS " + option.group.title + "\n");
      group = option.group;
      text.append(".TP\n.B ")
          .append(roff(option.usage()))
          .append('\n')
          .append(roff(option.meaning))
          .append('\n');
    }
    return text.toString();
  }

  private static String roff(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-");
  }

  private static String completion(Option option) {
    String words =
        option.value.equals("COLS")
            ? "$(_secsort_columns)"
            : option.value.contains("|") ? option.value.replace("|", "\n") : "";
    return words.isEmpty()
        ? ""
        : "    "
            + (option.alias.isEmpty() ? "" : option.alias + " | ")
            + option
            + ") words=\""
            + words
            + "\" ;;\n";
  }
}
