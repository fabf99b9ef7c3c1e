package secsort.mapper.encode;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secsort.base.report.PercentEscapes;
import secsort.columns.types.FieldIndex;
import secsort.job.model.Column;
import secsort.job.model.FolderColumns;
import secsort.job.model.Job;

/** The columns that a file has by its path, as in {@code dt=2024-01-01/}. */
public final class PartitionFolders {

  private final Map<String, String> values = new HashMap<>();
  private final Map<String, String> names = new LinkedHashMap<>();

  /** Those of the file with that URI. Of two folders with one name, the inner counts. */
  public PartitionFolders(String uri) {
    String[] folders = uri.split("/", -1);
    for (int i = 0; i < folders.length - 1; i++) {
      // The URI has one layer of escapes, and Hive's names have another.
      String[] pair = PercentEscapes.decode(folders[i]).split("=", 2);
      if (pair.length == 2) {
        values.put(FieldIndex.fold(PercentEscapes.decode(pair[0])), PercentEscapes.decode(pair[1]));
        names.putIfAbsent(
            FieldIndex.fold(PercentEscapes.decode(pair[0])), PercentEscapes.decode(pair[0]));
      }
    }
  }

  /** Those of the file with that plain path. */
  public static PartitionFolders ofPath(String path) {
    return new PartitionFolders(path.replace("%", "%25"));
  }

  /** Their names, {@link FieldIndex#fold folded}. */
  public Set<String> names() {
    return names.keySet();
  }

  /**
   * The partition columns of {@code @all}: the folders in these plain paths, each once, from the
   * outermost on. Before them come those that the key takes from {@code above} the paths, since a
   * row would not show its key otherwise.
   */
  public static List<String> ofWholeRows(List<String> paths, Job job, Predicate<String> above) {
    Map<String, String> shown = new LinkedHashMap<>();
    for (String path : paths) {
      ofPath(path).names.forEach(shown::putIfAbsent);
    }
    Map<String, String> all = new LinkedHashMap<>();
    for (Column key : job.keyColumns()) {
      String name = Column.withoutType(key.name());
      if (!shown.containsKey(FieldIndex.fold(name)) && above.test(name)) {
        all.put(FieldIndex.fold(name), name);
      }
    }
    all.putAll(shown);
    all.remove("");
    return List.copyOf(all.values());
  }

  public boolean has(String name) {
    return !values.isEmpty() && values.containsKey(FieldIndex.fold(Column.withoutType(name)));
  }

  /** The value of a name that it {@link #has}; null for a null. */
  public @Nullable String valueOf(String name) {
    String value = values.get(FieldIndex.fold(Column.withoutType(name)));
    return FolderColumns.NULL.equals(value) ? null : value;
  }
}
