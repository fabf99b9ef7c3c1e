package secsort.mapper.encode;

import java.util.ArrayList;
import java.util.List;
import secsort.core.job.Column;
import secsort.core.job.Job;
import secsort.core.job.OutputOptions;
import secsort.core.job.SortColumn;
import secsort.core.report.Failure;
import secsort.core.report.Place;
import secsort.core.report.Printable;
import secsort.core.report.Status;

/** Where the job's columns are in one file. */
public final class Columns {
  private final Header header;
  private final Place place;
  private final PartitionFolders folders;
  private final boolean mayBeTitle;
  private final List<CellSource> key;
  private final List<CellSource> sort;
  private final List<CellSource> value;
  private int neededWidth;

  /** Finds the columns under a header at that place, or else in the file's path. */
  public Columns(Job job, Header header, Place place) {
    this.header = header;
    this.place = place;
    this.folders = new PartitionFolders(place.source());
    this.mayBeTitle = job.names().isEmpty() && header.isLoneCell();
    List<Column> sorted = new ArrayList<>();
    for (SortColumn step : job.sort()) {
      sorted.add(step.column());
    }
    this.key = resolve(job.keyColumns());
    this.sort = resolve(sorted);
    this.value =
        job.value().isEmpty()
            ? List.of(new CellSource(CellSource.WHOLE_ROW, null, "the row"))
            : resolve(job.value());
    checkRowNumbers(job);
    for (int i = 0; i < key.size(); i++) {
      if (key.get(i).index() == CellSource.FOLDER) {
        requireShown(job, job.key().get(i).column().name());
      }
    }
  }

  /** Refuses a result whose rows would lack a key that only the file's path has. */
  public static void requireShown(Job job, String keyFromFolder) {
    if (job.output().format() == OutputOptions.Format.RAW) {
      throw Failure.wrongCall(
          "the key "
              + Printable.quoted(Column.withoutType(keyFromFolder))
              + " is a partition folder's name, which --format raw would lose. Give --format csv,"
              + " and the other columns with --value.");
    }
  }

  private void checkRowNumbers(Job job) {
    List<CellSource> all = all();
    for (int i = 0; i < all.size(); i++) {
      int step = i - key.size();
      if (all.get(i).index() == CellSource.ROW_NUMBER
          && (step < 0
              || step >= sort.size()
              || job.sort().get(step).type() != SortColumn.Type.NUMBER)) {
        throw Failure.wrongCall(
            "@row only orders rows: it has no type, and cannot be a key or a value. With --sort"
                + " @row, give --value or --format raw.");
      }
    }
  }

  public boolean usesRowNumbers() {
    boolean found = false;
    for (CellSource source : sort) {
      found |= source.index() == CellSource.ROW_NUMBER;
    }
    return found;
  }

  /**
   * The names of the key's and the value's columns, as the input spells them; none if it has no
   * names.
   */
  public List<String> names(Job job) {
    List<String> names = new ArrayList<>();
    List<Column> columns = job.keyColumns();
    columns.addAll(job.value());
    for (int i = 0; i < columns.size(); i++) {
      int index = (i < key.size() ? key.get(i) : value.get(i - key.size())).index();
      names.add(
          index < 0
              ? Column.withoutType(columns.get(i).name())
              : index < header.cells().size() ? header.cells().get(index) : "");
    }
    return header.isInFile() || !names.contains("") ? names : List.of();
  }

  private List<CellSource> resolve(List<Column> columns) {
    List<CellSource> sources = new ArrayList<>();
    for (Column column : columns) {
      CellSource source = column.isNamed() ? byName(column.name()) : byNumber(column.number());
      neededWidth = Math.max(neededWidth, source.index() + 1);
      sources.add(source);
    }
    return sources;
  }

  private CellSource byNumber(int number) {
    int width = mayBeTitle ? 1 : header.cells().size();
    if (header.isInFile() && number > width) {
      int namesake = header.cells().indexOf(Integer.toString(number));
      throw new Failure(
          Status.WRONG_CALL,
          place,
          "there is no column "
              + number
              + ": the header "
              + Printable.quoted(String.join(" ", header.cells()).strip())
              + " has "
              + width
              + (namesake >= 0
                  ? ". Give the column of that name by its number, " + (namesake + 1) + "."
                  : ". If this row is a title, give the columns by name; if it is split wrongly,"
                      + " give --delimiter."));
    }
    return at(number - 1);
  }

  private CellSource byName(String name) {
    List<Integer> matches = header.columnsNamed(name);
    if (matches.size() > 1) {
      throw new Failure(
          Status.WRONG_CALL,
          place,
          "columns "
              + (matches.get(0) + 1)
              + " and "
              + (matches.get(1) + 1)
              + " are both named "
              + Printable.quoted(name)
              + ". Give the one you mean by number.");
    }
    if (!matches.isEmpty()) {
      return at(matches.get(0));
    }
    if (name.equals(Column.ROW)) {
      return new CellSource(CellSource.ROW_NUMBER, null, name);
    }
    if (!folders.has(name)) {
      throw new Failure(
          Status.WRONG_CALL,
          place,
          "there is no column "
              + Printable.quoted(name)
              + ", neither in this file nor as a folder of its path. Give only files that lie below"
              + " such a folder.");
    }
    return new CellSource(
        CellSource.FOLDER, folders.valueOf(name), "the folder " + Printable.quoted(name + "="));
  }

  private CellSource at(int index) {
    return new CellSource(index, null, label(index));
  }

  public Header header() {
    return header;
  }

  public List<CellSource> key() {
    return key;
  }

  public List<CellSource> sort() {
    return sort;
  }

  public List<CellSource> value() {
    return value;
  }

  /** Those of the key, the order and the value. */
  public List<CellSource> all() {
    List<CellSource> all = new ArrayList<>(key);
    all.addAll(sort);
    all.addAll(value);
    return all;
  }

  /** A row with fewer columns is bad. */
  public int neededWidth() {
    return Math.max(1, neededWidth);
  }

  /** The column as a message names it. */
  public String label(int index) {
    String name = index < header.cells().size() ? header.cells().get(index) : "";
    if (name.isEmpty()) {
      return "column " + (index + 1);
    }
    return (header.isInFile() ? "column " + (index + 1) + " " : "") + Printable.quoted(name);
  }
}
