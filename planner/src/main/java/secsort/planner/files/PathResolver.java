package secsort.planner.files;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads the paths that users type. One without a scheme is local, on every engine. */
public final class PathResolver {
  /** Hadoop's file systems, which take a JVM to reach. */
  public interface Remote {
    Storage storage() throws IOException;
  }

  private final @Nullable Remote remote;

  /** The {@code remote} is null for an engine that takes local paths only. */
  public PathResolver(@Nullable Remote remote) {
    this.remote = remote;
  }

  public static boolean isRemote(String path) {
    return path.contains(":/")
        && path.matches("(?s)(?!file:)[A-Za-z][A-Za-z0-9+.-]*:/.*")
        && !Files.exists(Path.of(path));
  }

  public Storage storageOf(String typed) throws IOException {
    return remote != null && isRemote(typed) ? remote.storage() : LocalStorage.INSTANCE;
  }

  public Location resolve(String typed) throws IOException {
    Storage storage = storageOf(typed);
    return new Location(storage, storage.qualify(withoutFileScheme(typed)));
  }

  /** The rest of a {@code file:} URI as it stands, or else the whole path. */
  public static String afterFileScheme(String path) {
    return path.replaceFirst("^file:(//(localhost)?(?=/))?", "");
  }

  /** Hadoop takes the path of a file: URI as it stands, and other tools percent-encode it. */
  public static String withoutFileScheme(String typed) {
    if (!typed.startsWith("file:/")) {
      return typed;
    }
    String path = afterFileScheme(typed);
    try {
      return Files.exists(Path.of(path)) ? path : Path.of(URI.create("file://" + path)).toString();
    } catch (IllegalArgumentException e) {
      return path;
    }
  }
}
