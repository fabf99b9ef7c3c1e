package secsort.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import secsort.plugin.FileRange;
import secsort.plugin.Frames;

/**
 * One input file.
 *
 * @param name what messages call it
 * @param uri what tasks call it; empty for a stream, which they cannot read until it is spooled
 */
record Source(String name, Location location, String uri, FileVersion version) {
  static final Source STDIN = stream("stdin", Path.of("/dev/stdin"));

  /** An input that can be read only once, such as a named pipe. */
  static Source stream(String name, Path path) {
    return new Source(name, Location.of(path), "", FileVersion.NONE);
  }

  long length() {
    return version.length();
  }

  boolean isStream() {
    return uri.isEmpty();
  }

  boolean isStdin() {
    return location.path().equals(STDIN.location.path());
  }

  InputStream open() throws IOException {
    if (isStdin()) {
      return System.in;
    }
    // The URI keeps the bytes of a name that is not UTF-8.
    return FileRange.isLocal(uri) ? Frames.openLocal(uri, 0) : location.open();
  }

  /** The same input, for tasks that are to read a copy of it. */
  Source copiedTo(String copyUri) {
    return new Source(name, location, copyUri, version);
  }
}
