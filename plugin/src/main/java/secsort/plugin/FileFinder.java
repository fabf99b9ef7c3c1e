package secsort.plugin;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that an input stands for, with their blocks. It asks once for each folder, and
 * for many folders at a time.
 */
final class FileFinder {
  private final FileSystem files;
  private final ExecutorService pool;

  FileFinder(FileSystem files, ExecutorService pool) {
    this.files = files;
    this.pool = pool;
  }

  /** Null if nothing matches. A file of that very name wins over the name's reading as a glob. */
  @Nullable List<LocatedFileStatus> find(Path path) throws IOException {
    FileStatus[] matches =
        files.exists(path)
            ? new FileStatus[] {files.getFileStatus(path)}
            : files.globStatus(path, FileFinder::isVisible);
    if (matches == null || matches.length == 0) {
      return null;
    }
    List<LocatedFileStatus> found = new ArrayList<>();
    for (List<FileStatus> level = Arrays.asList(matches); !level.isEmpty(); ) {
      List<Future<List<LocatedFileStatus>>> answers = new ArrayList<>();
      level.forEach(status -> answers.add(pool.submit(() -> locate(status))));
      level = new ArrayList<>();
      for (Future<List<LocatedFileStatus>> answer : answers) {
        for (LocatedFileStatus entry : FileServer.await(answer)) {
          if (entry.isDirectory()) {
            level.add(entry);
          } else {
            found.add(entry);
          }
        }
      }
    }
    return found;
  }

  /** A folder's visible entries, or a file itself. */
  private List<LocatedFileStatus> locate(FileStatus status) throws IOException {
    List<LocatedFileStatus> entries = new ArrayList<>();
    if (!status.isDirectory()) {
      entries.add(
          new LocatedFileStatus(status, files.getFileBlockLocations(status, 0, status.getLen())));
      return entries;
    }
    for (RemoteIterator<LocatedFileStatus> listing = files.listLocatedStatus(status.getPath());
        listing.hasNext(); ) {
      LocatedFileStatus entry = listing.next();
      if (isVisible(entry.getPath())) {
        entries.add(entry);
      }
    }
    return entries;
  }

  private static boolean isVisible(Path path) {
    return !path.getName().startsWith(".") && !path.getName().startsWith("_");
  }
}
