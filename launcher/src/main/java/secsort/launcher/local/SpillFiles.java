package secsort.launcher.local;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import secsort.core.disk.TemporaryFile;

/**
 * The temporary files that hold a job's spills. A thread writes all of its spills to one, so that
 * few are open.
 */
final class SpillFiles implements AutoCloseable {
  private final List<TemporaryFile> open = new ArrayList<>();

  synchronized TemporaryFile create() {
    TemporaryFile file = new TemporaryFile();
    open.add(file);
    return file;
  }

  /** Frees the disk space of all other files than these spills'. */
  synchronized void keepOnly(List<Spill> spills) {
    Set<TemporaryFile> used = new HashSet<>();
    for (Spill spill : spills) {
      used.add(spill.file());
    }
    for (Iterator<TemporaryFile> files = open.iterator(); files.hasNext(); ) {
      TemporaryFile file = files.next();
      if (!used.contains(file)) {
        files.remove();
        file.close();
      }
    }
  }

  @Override
  public void close() {
    keepOnly(List.of());
  }
}
