package secsort.launcher.files;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import secsort.launcher.hadoop.Hadoop;
import secsort.launcher.hadoop.HadoopStorage;
import secsort.launcher.plan.RunOptions;
import secsort.launcher.process.Workspace;

/** Reads the paths that users type. One without a scheme is local, on every engine. */
public final class PathResolver {
  private final Hadoop hadoop;
  private final RunOptions options;
  private final Workspace workspace;
  private @Nullable HadoopStorage remote;

  public PathResolver(Hadoop hadoop, RunOptions options, Workspace workspace) {
    this.hadoop = hadoop;
    this.options = options;
    this.workspace = workspace;
  }

  public static boolean isRemote(String path) {
    return path.contains(":/")
        && path.matches("(?s)(?!file:)[A-Za-z][A-Za-z0-9+.-]*:/.*")
        && !Files.exists(Path.of(path));
  }

  /** Hadoop's file systems. The first call starts a JVM. */
  public HadoopStorage remote() throws IOException {
    if (remote == null) {
      remote = new HadoopStorage(hadoop, options, workspace);
    }
    return remote;
  }

  Storage storageOf(String typed) throws IOException {
    return isRemote(typed) ? remote() : LocalStorage.INSTANCE;
  }

  public Location resolve(String typed) throws IOException {
    Storage storage = storageOf(typed);
    return new Location(storage, storage.qualify(withoutFileScheme(typed)));
  }

  /** Hadoop takes the path of a file: URI as it stands, and other tools percent-encode it. */
  static String withoutFileScheme(String typed) {
    if (!typed.startsWith("file:/")) {
      return typed;
    }
    String path = typed.replaceFirst("^file:(//(localhost)?(?=/))?", "");
    try {
      return Files.exists(Path.of(path)) ? path : Path.of(URI.create("file://" + path)).toString();
    } catch (IllegalArgumentException e) {
      return path;
    }
  }
}
