package secsort.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import secsort.core.Failure;
import secsort.core.LineWindow;
import secsort.core.Place;
import secsort.core.Printable;
import secsort.core.Stderr;
import secsort.plugin.FileRange;

/** The job's inputs as a whole. */
final class Sources {
  private Sources() {}

  /** The files behind the INPUT arguments, in the order of their {@link Place}s. */
  static List<Source> find(List<String> inputs, Locations locations) {
    List<Source> sources = new ArrayList<>();
    for (String input : inputs) {
      List<Source> found;
      try {
        found =
            input.equals("-")
                ? List.of(Source.STDIN)
                : locations.storageOf(input).find(Locations.withoutFileScheme(input));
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
      sources.addAll(found);
    }
    if (sources.stream().filter(Source::isStdin).count() > 1) {
      throw Failure.wrongCall("stdin can be read only once. Give - a single time.");
    }
    warnOfRepeats(sources);
    return sorted(sources);
  }

  private static void warnOfRepeats(List<Source> sources) {
    Map<String, Source> byPath = new HashMap<>();
    int repeats = 0;
    String example = "";
    for (Source source : sources) {
      Source first = byPath.putIfAbsent(source.location().path(), source);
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
  static List<Source> findAgain(List<String> inputs, Locations locations) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String input : inputs) {
      List<Source> found =
          input.equals("-")
              ? null
              : locations.storageOf(input).find(Locations.withoutFileScheme(input));
      sources.addAll(found == null ? List.of() : found);
    }
    return sources;
  }

  private static List<Source> sorted(List<Source> sources) {
    sources.sort(Comparator.comparing(Source::uri));
    return sources;
  }

  /** Copies each stream to a temporary file, since the input is read more than once. */
  static List<Source> spool(List<Source> sources, Workspace workspace) throws IOException {
    List<Source> files = new ArrayList<>();
    for (Source source : sources) {
      if (source.isStream()) {
        Path copy = workspace.newFolder().resolve("input");
        try (InputStream in = source.open()) {
          Files.copy(in, copy);
        } catch (IOException e) {
          throw Failure.cannot(
              "copy " + Printable.whole(source.name()) + " to a temporary file under TMPDIR", e);
        }
        files.add(
            new Source(
                source.name(),
                Location.of(copy),
                FileRange.uriOf(copy),
                new FileVersion("", Files.size(copy), 0)));
      } else {
        files.add(source);
      }
    }
    return sorted(files);
  }

  /**
   * A task's place as the user knows it: by the file's name and, if that is local, its own line.
   */
  static Place locate(Place place, List<Source> sources) {
    for (Source source : sources) {
      if (source.uri().equals(place.source())) {
        long before = source.location().isLocal() ? linesBefore(place.offset(), source) : -1;
        return before < 0 || place.line() == 0
            ? new Place(source.name(), place.offset(), place.line())
            : new Place(source.name(), 0, before + place.line());
      }
    }
    return place;
  }

  /** Counts the lines that end before the offset; -1 if the file can no longer be read. */
  private static long linesBefore(long offset, Source source) {
    long lines = 0;
    try (InputStream in = source.open()) {
      LineWindow window = new LineWindow(in, Integer.MAX_VALUE / 2);
      for (long at = 0; at < offset && window.hasLine(); lines++) {
        int start = window.position();
        window.advance(window.lineEnd());
        at += window.position() - start;
      }
      return lines;
    } catch (IOException e) {
      return -1;
    }
  }
}
