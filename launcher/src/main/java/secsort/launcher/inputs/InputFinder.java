package secsort.launcher.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Stderr;
import secsort.launcher.files.Blocks;
import secsort.launcher.files.FileVersion;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Location;
import secsort.launcher.files.PathResolver;
import secsort.launcher.process.Workspace;
import secsort.plugin.FileRange;

/** The job's inputs as a whole. */
public final class InputFinder {
  private InputFinder() {}

  /**
   * The files behind the INPUT arguments, in their order, and each one's in the byte order of their
   * paths.
   */
  public static List<InputFile> find(List<String> inputs, PathResolver locations) {
    List<InputFile> sources = new ArrayList<>();
    for (String input : inputs) {
      List<InputFile> found;
      try {
        found =
            input.equals("-")
                ? List.of(InputFile.STDIN)
                : locations.storageOf(input).find(PathResolver.withoutFileScheme(input));
      } catch (IOException e) {
        throw Failure.cannot("read the input", e);
      }
      if (found == null) {
        throw Failure.wrongCall(
            "no such input: "
                + Printable.whole(input)
                + "."
                + (input.startsWith("/")
                    ? " A path without a scheme is local; for HDFS write hdfs:///PATH."
                    : ""));
      }
      if (found.isEmpty()) {
        Stderr.say(
            "warning: "
                + Printable.whole(input)
                + " holds no files to read. Those that start with . or _ are read only if named.");
      }
      sources.addAll(found.size() > 1 ? byPath(found) : found);
    }
    int stdins = 0;
    for (InputFile source : sources) {
      stdins += source.isStdin() ? 1 : 0;
    }
    if (stdins > 1) {
      throw Failure.wrongCall("stdin can be read only once. Give - a single time.");
    }
    warnOfRepeats(sources);
    return sources;
  }

  private static void warnOfRepeats(List<InputFile> sources) {
    Map<String, InputFile> byPath = new HashMap<>();
    int repeats = 0;
    String example = "";
    for (InputFile source : sources) {
      InputFile first = byPath.putIfAbsent(source.location().path(), source);
      if (first != null && repeats++ == 0) {
        example = Printable.whole(first.name() + " is also " + source.name());
      }
    }
    if (repeats > 0) {
      Stderr.say(
          "warning: "
              + Printable.counted(repeats, "file")
              + " reached again, whose rows count again: "
              + example
              + ".");
    }
  }

  /** The files that the INPUT arguments stand for by now. */
  public static List<InputFile> findAgain(List<String> inputs, PathResolver locations)
      throws IOException {
    List<InputFile> sources = new ArrayList<>();
    for (String input : inputs) {
      List<InputFile> found =
          input.equals("-")
              ? null
              : locations.storageOf(input).find(PathResolver.withoutFileScheme(input));
      sources.addAll(found == null ? List.of() : found);
    }
    return sources;
  }

  private static List<InputFile> byPath(List<InputFile> files) {
    Map<byte[], List<InputFile>> sorted = new TreeMap<>(Arrays::compareUnsigned);
    files.forEach(
        file ->
            sorted
                .computeIfAbsent(file.name().getBytes(UTF_8), name -> new ArrayList<>())
                .add(file));
    return sorted.values().stream().flatMap(List::stream).toList();
  }

  /** Copies each stream to a temporary file, since the input is read more than once. */
  public static List<InputFile> spool(List<InputFile> sources, Workspace workspace)
      throws IOException {
    List<InputFile> files = new ArrayList<>();
    for (InputFile source : sources) {
      if (source.isStream()) {
        Path copy = workspace.newFolder().resolve("input");
        try (InputStream in = source.open()) {
          Files.copy(in, copy);
        } catch (IOException e) {
          throw Failure.cannot(
              "copy " + Printable.whole(source.name()) + " to a temporary file under TMPDIR", e);
        }
        files.add(
            new InputFile(
                source.name(),
                Location.of(copy),
                FileRange.uriOf(copy),
                new FileVersion(0, Files.size(copy), 0),
                Blocks.NONE));
      } else {
        files.add(source);
      }
    }
    return files;
  }
}
