package secsort.plugin;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;

/** Looks at files and folders, with their blocks. It asks once for each folder. */
final class Listings {
  private Listings() {}

  /** The answer to one of the requests that give entries; none if there is no such path. */
  static List<LocatedFileStatus> of(FileRequest request, Path path, Configuration conf)
      throws IOException {
    List<LocatedFileStatus> entries = new ArrayList<>();
    try {
      FileSystem files = path.getFileSystem(conf);
      if (request == FileRequest.ENTRIES) {
        for (RemoteIterator<LocatedFileStatus> listing = files.listLocatedStatus(path);
            listing.hasNext(); ) {
          entries.add(listing.next());
        }
      } else {
        FileStatus status = files.getFileStatus(path);
        entries.add(
            new LocatedFileStatus(
                status,
                status.isDirectory()
                    ? new BlockLocation[0]
                    : files.getFileBlockLocations(status, 0, status.getLen())));
      }
    } catch (IOException e) {
      boolean isAbsent = request == FileRequest.LOOK && e instanceof FileNotFoundException;
      if (!isAbsent && request != FileRequest.LOOK_QUIETLY) {
        throw e;
      }
    }
    return entries;
  }

  static String blocks(LocatedFileStatus file) throws IOException {
    StringJoiner blocks = new StringJoiner(" ");
    for (BlockLocation block :
        file.isDirectory() ? new BlockLocation[0] : file.getBlockLocations()) {
      blocks.add(
          (block.getOffset() + block.getLength()) + "," + String.join(",", block.getHosts()));
    }
    return blocks.toString();
  }
}
