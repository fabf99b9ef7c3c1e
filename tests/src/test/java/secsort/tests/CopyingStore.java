package secsort.tests;

import java.io.IOException;
import java.net.URI;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/**
 * Hadoop's local file system under the scheme "store", with an object store's rename: it copies a
 * folder's files in the order of their names, and fails at a target that matches a setting.
 */
public final class CopyingStore extends RawLocalFileSystem {
  static final String FAILS_AT = "store.fails.at";

  @Override
  public URI getUri() {
    return URI.create("store:///");
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    // The inherited status looks up its owner through a file: URI.
    FileStatus status = super.getFileStatus(path);
    return new FileStatus(
        status.getLen(),
        status.isDirectory(),
        1,
        status.getBlockSize(),
        status.getModificationTime(),
        makeQualified(path));
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    if (getFileStatus(from).isDirectory()) {
      mkdirs(to);
      for (FileStatus entry : Stream.of(listStatus(from)).sorted().toList()) {
        rename(entry.getPath(), new Path(to, entry.getPath().getName()));
      }
      return delete(from, true);
    }
    if (to.toString().matches(getConf().get(FAILS_AT, ""))) {
      throw new IOException("the store is unavailable");
    }
    return FileUtil.copy(this, from, this, to, true, getConf());
  }
}
