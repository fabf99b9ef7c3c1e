package secsort.launcher.plan;

import static secsort.core.report.Printable.shellWord;

import java.nio.file.Path;
import java.util.List;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Location;
import secsort.launcher.files.OutputFolder;

/** Pieces of the shell text of {@code --dry-run}. */
public final class ShellText {
  private ShellText() {}

  /** The redirection that makes a local input a command's stdin. */
  public static String readingFrom(InputFile input) {
    return input.isStdin()
        ? ""
        : " < " + shellWord(Path.of(input.location().path()).toAbsolutePath().toString());
  }

  /** The steps that make a new local folder, fill it, and mark it as finished. */
  public static List<String> intoFolder(Location folder, String fill) {
    return List.of(
        "mkdir -p " + shellWord(folder.sibling("").path()),
        "mkdir " + shellWord(folder.path()),
        fill,
        "touch " + shellWord(folder.child(OutputFolder.SUCCESS).path()));
  }

  public static String allOf(List<String> steps) {
    return String.join(" &&\n", steps);
  }
}
