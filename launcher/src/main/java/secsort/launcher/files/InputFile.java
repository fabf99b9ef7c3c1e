package secsort.launcher.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.util.List;
import secsort.plugin.FileRange;
import secsort.plugin.RangeInput;

/**
 * One input.
 *
 * @param name what messages call it
 * @param uri what tasks call it; empty for a stream, which they cannot read until it is spooled
 */
public record InputFile(
    String name, Location location, String uri, FileVersion version, Blocks blocks) {
  public static final InputFile STDIN = stream("stdin", Path.of("/dev/stdin"));

  /** An input that can be read only once, such as a named pipe. */
  public static InputFile stream(String name, Path path) {
    return new InputFile(name, Location.of(path), "", FileVersion.NONE, Blocks.NONE);
  }

  public long length() {
    return version.length();
  }

  public static long lengthOf(List<InputFile> files) {
    long bytes = 0;
    for (InputFile file : files) {
      bytes += file.length();
    }
    return bytes;
  }

  public boolean isStream() {
    return uri.isEmpty();
  }

  public boolean isStdin() {
    return location.path().equals(STDIN.location.path());
  }

  /** Fails for a local file that is forbidden, or a link that leads nowhere. */
  public void requireReadable() throws IOException {
    if (location.isLocal() && !isStdin()) {
      Path path = isStream() ? Path.of(name) : FileRange.localPath(uri);
      path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
    }
  }

  public InputStream open() throws IOException {
    if (isStdin()) {
      return System.in;
    }
    // The URI keeps the bytes of a name that is not UTF-8.
    return FileRange.isLocal(uri) ? RangeInput.openLocal(uri, 0) : location.open();
  }
}
