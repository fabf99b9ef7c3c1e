package secsort.planner.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import secsort.base.report.Failure;
import secsort.base.report.Printable;
import secsort.columns.types.Field;
import secsort.job.model.FolderColumns;
import secsort.job.model.Job;
import secsort.job.model.OutputOptions;
import secsort.job.model.PartFilters;
import secsort.job.model.ResultColumns;

/** Checks that a folder is an earlier result with the job's partition columns and format. */
final class TableShape {
  private final Location table;
  private final Function<String, Failure> refusal;
  private final boolean mayHoldAnything;

  /** The job's partition columns; none until it is bound. */
  private List<String> columns = List.of();

  TableShape(Location table, Function<String, Failure> refusal, boolean mayHoldAnything) {
    this.table = table;
    this.refusal = refusal;
    this.mayHoldAnything = mayHoldAnything;
  }

  /** Checks only one partition, since a table may have very many. */
  void requireCompatible(Job job, ResultColumns result) throws IOException {
    columns = FolderColumns.of(job, result).fields().stream().map(Field::name).toList();
    checkOnePart("", job, result);
  }

  /** Checks one part below {@code path}, and returns whether it found one. */
  private boolean checkOnePart(String path, Job job, ResultColumns result) throws IOException {
    for (String entry : new TreeSet<>(requireOwnEntries(path)).descendingSet()) {
      try {
        if (PartTree.isPartition(entry) && checkOnePart(path + entry, job, result)) {
          return true;
        }
        if (entry.startsWith(PartFilters.PART_PREFIX)) {
          requireFormat(path + entry, job, result);
          return true;
        }
      } catch (IOException expected) {
        // Another job is replacing it, or this user may not read it.
      }
    }
    return false;
  }

  /** Checks and returns the entries at {@code path}, which is empty or ends in a slash. */
  Set<String> requireOwnEntries(String path) throws IOException {
    Location folder = path.isEmpty() ? table : PartTree.childOf(table, path);
    int depth = (int) path.chars().filter(c -> c == '/').count();
    Set<String> entries = folder.entriesWithRetry().keySet();
    for (String entry : entries) {
      // Hidden entries above the partitions do no harm: only a partition's own folder is replaced,
      // with all that it holds.
      boolean stays = depth < columns.size() && entry.startsWith(".");
      // An entry that has vanished is being replaced by another job.
      if (!stays
          && !ResultEntries.isOwn(folder, depth == 0, entry)
          && folder.storage().exists(PartTree.childOf(folder, entry).path())) {
        throw refusal.apply(
            "holds "
                + Printable.quoted(path + entry)
                + (PartTree.isPartition(entry) ? ", which is a link" : "")
                + ", and --overwrite-partitions changes only an earlier result. Choose another"
                + " folder.");
      }
      boolean fits =
          PartTree.isPartition(entry)
              ? depth < columns.size() && PartTree.columnOf(entry).equals(columns.get(depth))
              : depth == columns.size() || !entry.startsWith(PartFilters.PART_PREFIX);
      if (!fits && !columns.isEmpty()) {
        throw refusal.apply(
            "holds "
                + Printable.quoted(path + entry)
                + ", and so is not partitioned by "
                + Printable.names(columns)
                + ". Give the options that wrote it, or replace all of it with --overwrite."
                + (columns.stream().anyMatch(column -> differInPeriod(column, entry))
                    ? " A period's name has its unit only if --value has the column itself."
                    : ""));
      }
    }
    return entries;
  }

  /** Whether one name looks like the other with a period's unit, as at_day does beside at. */
  private static boolean differInPeriod(String column, String entry) {
    if (!PartTree.isPartition(entry)) {
      return false;
    }
    String folder = PartTree.columnOf(entry);
    return folder.startsWith(column + "_") || column.startsWith(folder + "_");
  }

  /** A text part's name does not show its format, so that is judged by its first line. */
  private void requireFormat(String path, Job job, ResultColumns result) throws IOException {
    OutputOptions.Format format = job.output().format();
    boolean isParquet = path.endsWith(".parquet");
    boolean fits = isParquet == (format == OutputOptions.Format.PARQUET);
    if (fits && !isParquet && !mayHoldAnything) {
      String text = new String(ResultEntries.readHead(table.child(path)), UTF_8);
      fits = text.isEmpty() || mayBeFirstLine(text.lines().findFirst().orElse(""), job, result);
    }
    if (!fits) {
      throw refusal.apply(
          "holds "
              + Printable.quoted(path)
              + ", which is not in --format "
              + format.name().toLowerCase(Locale.ROOT)
              + ". Give the format that it has, or replace all of it with --overwrite.");
    }
  }

  private static boolean mayBeFirstLine(String line, Job job, ResultColumns result) {
    boolean hasTab = line.contains("\t");
    boolean isObject = !hasTab && line.startsWith("{\"");
    boolean isGroup = isObject && line.startsWith("{\"key\":") && line.contains(",\"values\":[");
    return switch (job.output().format()) {
      case LIST, ROWS -> hasTab;
      case JSONL -> isGroup;
      case OBJECTS -> isObject && (!isGroup || result.names(job).contains("values"));
      // Without a header the first line is data, and may have a tab.
      case CSV ->
          !isObject
              && (!hasTab
                  || result.header().isEmpty()
                  || String.join("", result.header()).contains("\t"));
      default -> true;
    };
  }
}
