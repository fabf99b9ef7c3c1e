package secsort.formats.snapshot;

import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;
import secsort.formats.table.FileBytes;
import secsort.formats.table.FormatJars;

/** Reads one kind of log. */
public interface TableLog {
  /**
   * The latest version, with its files' bounds for those columns. The caller adds the file's name
   * to its failures.
   */
  Snapshot latest(TableFiles files, List<String> boundedColumns) throws IOException;

  static TableLog ofDelta() {
    return FormatJars.create("delta", "secsort.delta.DeltaLog", TableLog.class);
  }

  /** One version of a table. */
  record Snapshot(TableSchema schema, List<SnapshotFile> files) {}

  /**
   * The files of a table. A path is plain text: within the table, or absolute as a log gives it.
   */
  interface TableFiles {
    /** Those in a folder, by name; none if there is no such folder. */
    NavigableMap<String, FileBytes> list(String folder) throws IOException;

    /** Null if there is none. */
    @Nullable FileBytes find(String path) throws IOException;
  }
}
