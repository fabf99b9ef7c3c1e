package secsort.launcher.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import secsort.launcher.process.Folders;
import secsort.plugin.FileRange;

/** Expands a local INPUT to its files. A file of that very name wins over its reading as a glob. */
final class LocalEntries {
  private LocalEntries() {}

  /** Null if nothing matches. */
  static @Nullable List<InputFile> find(String input) throws IOException {
    Path typed = Path.of(input);
    List<Path> matches = exists(typed) ? List.of(typed) : expand(typed);
    List<InputFile> sources = new ArrayList<>();
    for (Path match : matches) {
      walk(match, null, sources);
    }
    return matches.isEmpty() ? null : sources;
  }

  /** Unlike {@link Files#exists}, it does not take a forbidden file for a missing one. */
  private static boolean exists(Path path) throws AccessDeniedException {
    try {
      path.getFileSystem().provider().checkAccess(path);
      return true;
    } catch (AccessDeniedException e) {
      throw e;
    } catch (IOException e) {
      return false;
    }
  }

  private static List<Path> expand(Path pattern) throws IOException {
    List<Path> matches = List.of(Path.of(pattern.isAbsolute() ? "/" : ""));
    for (Path name : pattern) {
      List<Path> deeper = new ArrayList<>();
      for (Path folder : matches) {
        if (exists(folder.resolve(name))) {
          deeper.add(folder.resolve(name));
        } else if (Files.isDirectory(folder)) {
          Folders.entries(folder).stream()
              .filter(entry -> matches(name.toString(), entry))
              .forEach(deeper::add);
        }
      }
      matches = deeper;
    }
    return matches;
  }

  private static boolean matches(String glob, Path entry) {
    try {
      // A name that is not UTF-8 arrives damaged, and so does not exist, but it is listed alike.
      return entry.getFileName().toString().equals(glob)
          || (isVisible(entry)
              && FileSystems.getDefault()
                  .getPathMatcher("glob:" + glob)
                  .matches(entry.getFileName()));
    } catch (PatternSyntaxException e) {
      return false;
    }
  }

  private static boolean isVisible(Path entry) {
    String name = entry.getFileName().toString();
    return !name.startsWith(".") && !name.startsWith("_");
  }

  /** These mean something else to every process, even where they lead to a plain file. */
  private static boolean isDescriptor(Path path) {
    return path.startsWith("/dev/stdin") || path.startsWith("/dev/fd") || path.startsWith("/proc");
  }

  /**
   * The {@code realFolder} is that of the path's folder, if known. It spares a plain file a walk up
   * all its links.
   */
  private static void walk(Path path, @Nullable Path realFolder, List<InputFile> sources)
      throws IOException {
    BasicFileAttributes attributes =
        Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    Path real =
        realFolder == null || attributes.isSymbolicLink()
            ? null
            : realFolder.resolve(path.getFileName());
    if (attributes.isSymbolicLink()) {
      attributes = Files.readAttributes(path, BasicFileAttributes.class);
    }
    if (attributes.isDirectory()) {
      real = real == null ? path.toRealPath() : real;
      for (Path entry : Folders.entries(path)) {
        if (isVisible(entry)) {
          walk(entry, real, sources);
        }
      }
    } else if (!Files.isReadable(path)) {
      throw new AccessDeniedException(path.toString());
    } else if (!attributes.isRegularFile() || (real == null && isDescriptor(path))) {
      sources.add(InputFile.stream(path.toString(), path));
    } else {
      Path file = path.toAbsolutePath();
      sources.add(
          new InputFile(
              path.toString(),
              Location.of(real == null ? file.toRealPath() : real),
              FileRange.uriOf(file),
              new FileVersion(
                  Objects.hashCode(attributes.fileKey()),
                  attributes.size(),
                  attributes.lastModifiedTime().toMillis()),
              Blocks.NONE));
    }
  }
}
