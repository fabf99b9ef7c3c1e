package secsort.mapper.encode;

import java.util.ArrayList;
import java.util.List;
import secsort.core.job.Column;
import secsort.core.job.Job;
import secsort.core.job.SortColumn;
import secsort.core.report.Failure;
import secsort.core.report.Place;
import secsort.core.report.Printable;
import secsort.core.report.Status;

/** Where the job's columns are in one file, counted from 0. */
public final class Columns {
  private final Header header;
  private final Place place;
  private final boolean mayBeTitle;
  private final int[] key;
  private final int[] sort;
  private final int[] value;
  private int neededWidth;

  /** Finds the columns under a header at that place, which holds every name that the job uses. */
  public Columns(Job job, Header header, Place place) {
    this.header = header;
    this.place = place;
    this.mayBeTitle = job.names().isEmpty() && header.isLoneCell();
    List<Column> sorted = new ArrayList<>();
    for (SortColumn step : job.sort()) {
      sorted.add(step.column());
    }
    this.key = resolve(job.key());
    this.sort = resolve(sorted);
    this.value = resolve(job.value());
  }

  private int[] resolve(List<Column> columns) {
    int[] indexes = new int[columns.size()];
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = indexOf(columns.get(i));
      neededWidth = Math.max(neededWidth, indexes[i] + 1);
    }
    return indexes;
  }

  private int indexOf(Column column) {
    if (!column.isNamed()) {
      int width = mayBeTitle ? 1 : header.cells().size();
      if (width > 0 && column.number() > width) {
        int namesake = header.cells().indexOf(column.toString());
        throw new Failure(
            Status.WRONG_CALL,
            place,
            "there is no column "
                + column
                + ": the header "
                + Printable.quoted(String.join(" ", header.cells()).strip())
                + " has "
                + width
                + (namesake >= 0
                    ? ". Give the column of that name by its number, " + (namesake + 1) + "."
                    : ". If this row is a title, give the columns by name; if it is split wrongly,"
                        + " give --delimiter."));
      }
      return column.number() - 1;
    }
    List<Integer> matches = header.columnsNamed(column.name());
    if (matches.size() > 1) {
      throw new Failure(
          Status.WRONG_CALL,
          place,
          "columns "
              + (matches.get(0) + 1)
              + " and "
              + (matches.get(1) + 1)
              + " are both named "
              + Printable.quoted(column.name())
              + ". Give the one you mean by number.");
    }
    return matches.get(0);
  }

  public Header header() {
    return header;
  }

  public int[] key() {
    return key;
  }

  public int[] sort() {
    return sort;
  }

  public int[] value() {
    return value;
  }

  /** A row with fewer columns is bad. */
  public int neededWidth() {
    return neededWidth;
  }

  /** A row that is filled past this many columns is bad. */
  int allowedWidth() {
    return header.cells().isEmpty() ? Integer.MAX_VALUE : header.cells().size();
  }

  /** The column as a message names it. */
  public String label(int index) {
    boolean named = index < header.cells().size() && !header.cells().get(index).isEmpty();
    return "column "
        + (index + 1)
        + (named ? " " + Printable.quoted(header.cells().get(index)) : "");
  }
}
