package secsort.plugin;

import java.util.ArrayList;
import java.util.List;

/**
 * Shares the input among mappers. Small files go together, so that each needs no JVM of its own.
 */
public final class Splitter {
  private Splitter() {}

  /**
   * Tasks of about {@code size} bytes, in the files' order. Unless {@code cut}, files stay whole.
   */
  public static List<List<FileRange>> split(List<FileRange> files, long size, boolean cut) {
    List<List<FileRange>> tasks = new ArrayList<>();
    long room = 0;
    for (FileRange file : files) {
      boolean compressed = file.uri().endsWith(".gz") || file.uri().endsWith(".bz2");
      boolean worthCutting = cut && !compressed && file.length() > size / 4;
      long start = 0;
      do {
        if (room <= 0) {
          tasks.add(new ArrayList<>());
          room = size;
        }
        long end = worthCutting ? start + Math.min(room, file.length() - start) : file.length();
        tasks
            .get(tasks.size() - 1)
            .add(new FileRange(file.rank(), file.uri(), start, end, end == file.length()));
        room -= end - start;
        start = end;
      } while (start < file.length());
    }
    return tasks;
  }
}
