package secsort.core.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import secsort.core.report.CheckedOutput;

/** Answers {@code --help} and {@code --version}. */
public final class Help {
  private Help() {}

  /** Prints the answer if the command line asks, using the help.txt beside {@code program}. */
  public static boolean answers(CommandLine line, Class<?> program, String name, Option.Scope scope)
      throws IOException {
    if (line.has(Option.HELP)) {
      print(
          text(program, "help.txt")
              .replace("@OPTIONS@\n", options(scope))
              .replace("@COMMAND@", name));
    } else if (line.has(Option.VERSION)) {
      print("secsort " + program.getPackage().getImplementationVersion() + "\n");
    }
    return line.has(Option.HELP) || line.has(Option.VERSION);
  }

  private static String options(Option.Scope scope) {
    StringBuilder text = new StringBuilder();
    Option.Group group = null;
    for (Option option : Option.values()) {
      if (option.scope() == Option.Scope.JOB
          || (option.scope() == Option.Scope.RUN && scope == Option.Scope.RUN)) {
        text.append(option.group == group ? "" : option.group.title + "\n");
        group = option.group;
        text.append(String.format("  %-21s %s\n", option.usage(), option.meaning));
      }
    }
    return text.toString();
  }

  /** Prints on stdout, and fails if that does. */
  public static void print(String text) throws IOException {
    CheckedOutput.stdout("write to stdout").write(text.getBytes(UTF_8));
  }

  static String text(Class<?> beside, String name) throws IOException {
    try (InputStream in = requireNonNull(beside.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
