package secsort.planner.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import secsort.job.model.PartFilters;

/**
 * The parts' files in a result's folder: there itself, or in folders {@code COL=value} to any
 * depth.
 */
public final class PartTree {
  /** So many folders are listed at a time, since a remote file system answers slowly. */
  private static final int BATCH = 32;

  private PartTree() {}

  /** Takes a folder with its path within the result, which is empty or ends in a slash. */
  interface FolderVisitor {
    void visit(Location folder, String path, Map<String, Long> entries) throws IOException;
  }

  /** Takes a file by its path within the result. */
  public interface Visitor {
    void visit(String path, long length) throws IOException;
  }

  /** Of a name in {@link Location#entries}. */
  static boolean isPartition(String entry) {
    return entry.endsWith("/") && entry.indexOf('=') > 0;
  }

  /** Of one of the {@link #partsIn} a folder. */
  static boolean isPartition(Location part) {
    return isPartition(part.name() + "/");
  }

  private static boolean isPart(String entry) {
    return entry.startsWith(PartFilters.PART_PREFIX) || isPartition(entry);
  }

  /** Of a name in {@link Location#entries}. */
  static Location childOf(Location folder, String entry) {
    return folder.child(entry.endsWith("/") ? entry.substring(0, entry.length() - 1) : entry);
  }

  /** The folder's own entries that are parts, or hold them, in order. */
  public static List<Location> partsIn(Location folder) throws IOException {
    return folder.entries().keySet().stream()
        .filter(PartTree::isPart)
        .map(entry -> childOf(folder, entry))
        .toList();
  }

  /** Visits every part's files. */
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

  /** The same for two folders only if their parts' files have the same paths and lengths. */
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
   * Moves the parts' files of one folder into another that exists. One that is there already stays,
   * unless it {@code replaces}.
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
