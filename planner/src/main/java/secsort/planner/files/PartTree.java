package secsort.planner.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import secsort.base.report.PercentEscapes;
import secsort.job.model.PartFilters;

/**
 * The part files of a result's folder, which lie directly in it or in {@code COL=value} folders of
 * any depth.
 */
public final class PartTree {
  /** The number of folders listed in one call, since a remote file system answers slowly. */
  private static final int BATCH = 32;

  private PartTree() {}

  /** Visits a folder. {@code path} is relative to the result, and is empty or ends in a slash. */
  interface FolderVisitor {
    void visit(Location folder, String path, Map<String, Long> entries) throws IOException;
  }

  /** Visits a file. {@code path} is relative to the result. */
  public interface Visitor {
    void visit(String path, long length) throws IOException;
  }

  /** {@code entry} is a name from {@link Location#entries}, so a folder's ends in a slash. */
  static boolean isPartition(String entry) {
    return entry.endsWith("/") && entry.indexOf('=') > 0;
  }

  /** Returns the name of the column that a {@link #isPartition(String) partition} holds. */
  static String columnOf(String partition) {
    return PercentEscapes.decode(partition.substring(0, partition.indexOf('=')));
  }

  /** {@code part} must come from {@link #partsIn}. */
  static boolean isPartition(Location part) {
    return isPartition(part.name() + "/");
  }

  private static boolean isPart(String entry) {
    return entry.startsWith(PartFilters.PART_PREFIX) || isPartition(entry);
  }

  /** {@code entry} is a name from {@link Location#entries}; a final slash is dropped. */
  static Location childOf(Location folder, String entry) {
    return folder.child(entry.endsWith("/") ? entry.substring(0, entry.length() - 1) : entry);
  }

  /** The part files and partition folders directly in {@code folder}, sorted by name. */
  public static List<Location> partsIn(Location folder) throws IOException {
    return folder.entries().keySet().stream()
        .filter(PartTree::isPart)
        .map(entry -> childOf(folder, entry))
        .toList();
  }

  /** Visits every part file, at any depth. */
  public static void walk(Location result, Visitor visitor) throws IOException {
    walkFolders(
        result,
        (folder, path, entries) -> {
          for (Map.Entry<String, Long> entry : entries.entrySet()) {
            if (isPart(entry.getKey()) && !isPartition(entry.getKey())) {
              visitor.visit(path + entry.getKey(), entry.getValue());
            }
          }
        });
  }

  /** Visits the result's own folder, and then those of its partitions. */
  static void walkFolders(Location result, FolderVisitor visitor) throws IOException {
    walkFolders(result, "", result.entries(), visitor);
  }

  private static void walkFolders(
      Location folder, String path, Map<String, Long> entries, FolderVisitor visitor)
      throws IOException {
    visitor.visit(folder, path, entries);
    List<String> partitions = entries.keySet().stream().filter(PartTree::isPartition).toList();
    for (int from = 0; from < partitions.size(); from += BATCH) {
      List<String> names = partitions.subList(from, Math.min(from + BATCH, partitions.size()));
      List<@Nullable Map<String, Long>> listings =
          folder.storage().list(names.stream().map(name -> childOf(folder, name).path()).toList());
      for (int i = 0; i < names.size(); i++) {
        Map<String, Long> inner = requireNonNullElse(listings.get(i), Map.of());
        walkFolders(childOf(folder, names.get(i)), path + names.get(i), inner, visitor);
      }
    }
  }

  /** A hash of the part files' paths and lengths, for comparing folders; 0 if there are none. */
  static long fingerprintOf(Location folder) throws IOException {
    CRC32C checksum = new CRC32C();
    long[] files = {0};
    walk(
        folder,
        (path, length) -> {
          checksum.update((path + "\0" + length + "\0").getBytes(UTF_8));
          files[0]++;
        });
    return files[0] << Integer.SIZE | checksum.getValue();
  }

  /**
   * Moves the part files of {@code from} into the existing folder {@code to}. A file that is there
   * already is kept, unless {@code replaces} is set.
   */
  public static void move(Location from, Location to, boolean replaces) throws IOException {
    Set<String> there = to.entries().keySet();
    for (String entry : from.entries().keySet()) {
      Location source = childOf(from, entry);
      Location target = childOf(to, entry);
      if (isPartition(entry) && there.contains(entry)) {
        move(source, target, replaces);
      } else if (isPart(entry) && (replaces || !there.contains(entry))) {
        if (there.contains(entry)) {
          target.delete();
        }
        to.storage().rename(source.path(), target.path());
      }
    }
  }
}
