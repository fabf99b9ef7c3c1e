package secsort.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file system, this machine's or Hadoop's. Paths are plain text, never globs. */
interface Storage {
  /** The one absolute spelling of a path, which need not exist. */
  String qualify(String path) throws IOException;

  /** The path as the plug-in takes it. */
  String uri(String path) throws IOException;

  /** The files that an INPUT stands for; null if it matches nothing. */
  @Nullable List<Source> find(String input) throws IOException;

  boolean exists(String path) throws IOException;

  /** A folder's entries, with a slash after all but plain files; null if it is no folder. */
  @Nullable List<String> list(String path) throws IOException;

  /** Makes a folder, and any above it that are missing. */
  void makeFolder(String path) throws IOException;

  /** Renames in one step, and fails if {@code to} holds anything. */
  void rename(String from, String to) throws IOException;

  /** Deletes a file or a folder with all in it, if it exists. */
  void delete(String path) throws IOException;

  /** Makes sure that a finished file would survive a crash. */
  void sync(String path) throws IOException;

  InputStream open(String path) throws IOException;

  OutputStream create(String path) throws IOException;
}
