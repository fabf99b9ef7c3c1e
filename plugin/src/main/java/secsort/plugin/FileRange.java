package secsort.plugin;

import java.net.URI;
import java.nio.file.Path;
import java.nio.file.Paths;

/** The lines of a file that start within a range of its bytes. */
public final class FileRange {
  private final int rank;
  private final String uri;
  private final long start;
  private final long end;
  private final boolean last;

  FileRange(int rank, String uri, long start, long end, boolean last) {
    this.rank = rank;
    this.uri = uri;
    this.start = start;
    this.end = end;
    this.last = last;
  }

  /** All of a file. */
  public static FileRange whole(int rank, String uri, long length) {
    return new FileRange(rank, uri, 0, length, true);
  }

  /** The URI of a local file, as Hadoop's {@code -input} passes it on unchanged. */
  public static String uriOf(Path file) {
    return "file:" + file.toUri().getRawPath().replace(",", "%2C");
  }

  /** The reverse of {@link #uriOf}. It reaches names that Hadoop cannot, such as {@code a:b}. */
  public static Path localPath(String uri) {
    return Paths.get(URI.create("file://" + uri.substring("file:".length())));
  }

  public static boolean isLocal(String uri) {
    return uri.startsWith("file:");
  }

  /** The file's URI, percent-encoded. */
  public String uri() {
    return uri;
  }

  /** The file's place among the job's inputs, from 0. */
  public int rank() {
    return rank;
  }

  public long start() {
    return start;
  }

  public long end() {
    return end;
  }

  public long length() {
    return end - start;
  }

  /** Whether the range runs to the end of the file. */
  boolean isLast() {
    return last;
  }
}
