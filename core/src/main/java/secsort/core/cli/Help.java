package secsort.core.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;

/** Answers {@code --help} and {@code --version}. */
public final class Help {
  private Help() {}

  /** Prints the answer if the command line asks, using the help.txt beside {@code program}. */
  public static boolean answers(CommandLine line, Class<?> program) throws IOException {
    if (line.has(Option.HELP)) {
      print(
          text(program, "help.txt")
              .replace("@JOB_OPTIONS@\n", text(Help.class, "job-options.txt")));
    } else if (line.has(Option.VERSION)) {
      print("secsort " + program.getPackage().getImplementationVersion() + "\n");
    }
    return line.has(Option.HELP) || line.has(Option.VERSION);
  }

  /** Prints on stdout, and fails if that does. */
  public static void print(String text) {
    BlockWriter out = new BlockWriter(new FileOutputStream(FileDescriptor.out), "write to stdout");
    out.buffer().add(Bytes.of(text));
    out.flush();
  }

  private static String text(Class<?> beside, String name) throws IOException {
    try (InputStream in = requireNonNull(beside.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
