package secsort.formats.snapshot;

import java.util.Map;
import java.util.PrimitiveIterator;
import org.jspecify.annotations.Nullable;
import secsort.formats.table.Bounds;

/**
 * What a table's log says of one of its files.
 *
 * @param path as {@link TableLog.TableFiles} takes it
 * @param partition by the place of each partition column in the schema, its text; empty for a null
 * @param deletions null if it has none
 * @param bounds by the name of each column that the log was asked about, what it says of the cells,
 *     if anything
 */
public record SnapshotFile(
    TableSchema schema,
    String path,
    long length,
    Map<Integer, String> partition,
    @Nullable Deletions deletions,
    Map<String, Bounds> bounds) {
  /** The rows that no longer count. */
  public interface Deletions {
    long count();

    /**
     * Fetches their numbers, from 0 and rising, for a file of so many rows. The caller adds the
     * file's name to its failures.
     */
    PrimitiveIterator.OfLong fetch(long rows);
  }

  /** What stands for a table without files, so that a job learns its columns. */
  public static SnapshotFile none(TableSchema schema, String anyPath) {
    return new SnapshotFile(schema, anyPath, -1, Map.of(), null, Map.of());
  }

  public boolean isNone() {
    return length < 0;
  }

  /**
   * The path or the URI by which it was reached, up to its table. The folders in a table mean
   * nothing.
   */
  public String tablesPartOf(String reached) {
    int end = reached.length();
    for (long left = path.chars().filter(c -> c == '/').count(); left >= 0 && end > 0; left--) {
      end = reached.lastIndexOf('/', end - 1);
    }
    return isAbsolute(path) ? "" : reached.substring(0, end + 1);
  }

  public static boolean isAbsolute(String path) {
    return path.startsWith("/")
        || (path.contains(":/") && path.matches("(?s)[A-Za-z][A-Za-z0-9+.-]*:/.*"));
  }
}
