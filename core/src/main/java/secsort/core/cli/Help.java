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
  public static boolean answers(CommandLine line, Class<?> program, String name)
      throws IOException {
    if (line.has(Option.HELP)) {
      print(
          text(program, "help.txt")
              .replace("@COMMAND@", name)
              .replace("@JOB_OPTIONS@\n", text(Help.class, "job-options.txt")));
    } else if (line.has(Option.VERSION)) {
      print("secsort " + program.getPackage().getImplementationVersion() + "\n");
    }
    return line.has(Option.HELP) || line.has(Option.VERSION);
  }

  /** Prints on stdout, and fails if that does. */
  public static void print(String text) throws IOException {
    CheckedOutput.stdout("write to stdout").write(text.getBytes(UTF_8));
  }

  private static String text(Class<?> beside, String name) throws IOException {
    try (InputStream in = requireNonNull(beside.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
