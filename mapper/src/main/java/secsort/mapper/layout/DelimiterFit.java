package secsort.mapper.layout;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.EightBytes;
import secsort.core.job.Delimiter;
import secsort.core.job.Job;
import secsort.core.job.Width;
import secsort.core.report.Failure;
import secsort.core.report.Status;
import secsort.mapper.encode.Header;
import secsort.mapper.input.Lines;
import secsort.mapper.rows.Batch;
import secsort.mapper.rows.DelimitedRows;
import secsort.mapper.rows.Row;
import secsort.mapper.rows.RowCursor;
import secsort.mapper.rows.RowSource;

/** How the first rows look when they are split by one delimiter. */
final class DelimiterFit {
  private static final int ROWS = 100;

  private final Delimiter delimiter;
  private final boolean quotes;
  private final int neededWidth;
  private final int leastDataWidth;
  private final int neededNames;
  private final Map<Integer, Integer> rowsByWidth = new TreeMap<>();

  /** By a row's width, how far such rows are filled. */
  private final Map<Integer, Integer> filledByWidth = new HashMap<>();

  /** That of a last row that may be cut short, or 0. */
  private int unendedWidth;

  private int rows;
  private int rowsWideEnough;
  private int namesFound;
  private boolean headerWideEnough;
  private boolean lastColumnUsed;
  private boolean onlyBetweenDigits = true;
  private boolean breaksQuotes;
  private boolean lineBreakInCell;

  /** Reads the first rows. */
  static DelimiterFit of(
      Job job, List<String> names, Delimiter delimiter, boolean quotes, Supplier<Lines> sample)
      throws IOException {
    try {
      return new DelimiterFit(
          job, names, delimiter, quotes, new DelimitedRows(sample.get(), delimiter, quotes), false);
    } catch (Failure e) {
      // Bad quoting may only mean that this is the wrong delimiter. Any other fault comes again.
      if (!quotes || e.place() == null || e.place().line() == 0) {
        throw e;
      }
      return new DelimiterFit(
          job, names, delimiter, true, new DelimitedRows(sample.get(), delimiter, false), true);
    }
  }

  /** {@code breaksQuotes} says that the rows could not be read with quoting. */
  private DelimiterFit(
      Job job,
      List<String> names,
      Delimiter delimiter,
      boolean quotes,
      RowSource source,
      boolean breaksQuotes)
      throws IOException {
    this.quotes = quotes;
    this.delimiter = delimiter;
    this.breaksQuotes = breaksQuotes;
    this.neededWidth = Math.max(2, job.highestNumber());
    this.leastDataWidth = Math.max(Math.max(1, names.size()), job.highestNumber());
    this.neededNames = names.size();
    RowCursor cursor = new RowCursor(source, new Batch());
    for (Row row = next(cursor); row != null; row = ++rows < ROWS ? next(cursor) : null) {
      rowsByWidth.put(row.width(), rowsByWidth.getOrDefault(row.width(), 0) + 1);
      filledByWidth.put(
          row.width(), Math.max(row.filledWidth(), filledByWidth.getOrDefault(row.width(), 0)));
      unendedWidth = row.batch().isUnended(row.index()) && rows > 0 ? row.width() : 0;
      rowsWideEnough += row.width() >= neededWidth ? 1 : 0;
      lastColumnUsed |= row.filledWidth() >= neededWidth;
      if (rows < HeaderSearch.ROWS && namesFound < neededNames) {
        namesFound = Math.max(namesFound, new Header(row.cells()).countOf(names));
        headerWideEnough = row.width() >= neededWidth;
      }
      if (quotes) {
        inspectCells(row);
      }
      onlyBetweenDigits = onlyBetweenDigits && splitsOnlyDigits(row);
    }
  }

  /** A sample or a split may end inside a quoted cell, after rows enough to go by. */
  private @Nullable Row next(RowCursor cursor) throws IOException {
    try {
      return cursor.nextRow();
    } catch (Failure e) {
      if (rows == 0 || e.status() != Status.UNSAFE_SPLIT) {
        throw e;
      }
      lineBreakInCell = true;
      return null;
    }
  }

  private void inspectCells(Row row) {
    for (int column = 0; column < row.width(); column++) {
      int end = row.end(column);
      lineBreakInCell |= EightBytes.indexOf(row.bytes(), row.start(column), end, '\n') < end;
      boolean unpaired = false;
      for (int at = row.start(column); at < end; at++) {
        unpaired ^= row.bytes()[at] == '"';
      }
      breaksQuotes |= unpaired;
    }
  }

  private static boolean splitsOnlyDigits(Row row) {
    for (int column = 1; column < row.width(); column++) {
      if (row.isEmpty(column - 1)
          || row.isEmpty(column)
          || !Character.isDigit(row.bytes()[row.end(column - 1) - 1])
          || !Character.isDigit(row.bytes()[row.start(column)])) {
        return false;
      }
    }
    return true;
  }

  Delimiter delimiter() {
    return delimiter;
  }

  boolean quotes() {
    return quotes;
  }

  boolean findsAllNames() {
    return namesFound == neededNames;
  }

  int rows() {
    return rows;
  }

  /** The commonest width of the rows that could be data. */
  Width dataWidth() {
    int columns = commonestWidth(leastDataWidth, unendedWidth);
    return columns == 0
        ? new Width(leastDataWidth, leastDataWidth)
        : new Width(columns, filledByWidth.getOrDefault(columns, columns));
  }

  /** How many of the rows have at least so many columns. */
  int rowsAsWideAs(int columns) {
    int count = 0;
    for (Map.Entry<Integer, Integer> width : rowsByWidth.entrySet()) {
      count += width.getKey() >= columns ? width.getValue() : 0;
    }
    return count;
  }

  int usualWidth() {
    return commonestWidth(0, 0);
  }

  /** Of equally common ones, the least. One row of the {@code ignored} width does not count. */
  private int commonestWidth(int least, int ignored) {
    int usual = 0;
    int most = 0;
    for (Map.Entry<Integer, Integer> width : rowsByWidth.entrySet()) {
      int count = width.getValue() - (width.getKey() == ignored ? 1 : 0);
      if (width.getKey() >= least && count > most) {
        usual = width.getKey();
        most = count;
      }
    }
    return usual;
  }

  /** Whether it yields the named columns, or else gives most rows one width that will do. */
  boolean fits() {
    if (neededNames > 0) {
      return namesFound == neededNames && headerWideEnough;
    }
    int usual = usualWidth();
    return usual >= neededWidth && lastColumnUsed && 2 * rowsByWidth.getOrDefault(usual, 0) > rows;
  }

  /** Whether most rows have the columns that the job needs, at whatever width. */
  boolean fitsRagged() {
    return neededNames == 0 && 2 * rowsWideEnough > rows && lastColumnUsed;
  }

  /** Ranks delimiters of which none fits. Between equals, one that splits rows at all wins. */
  int score() {
    return 2 * (namesFound * (ROWS + 1) + rowsWideEnough) + (usualWidth() > 1 ? 1 : 0);
  }

  boolean isOnlyBetweenDigits() {
    return onlyBetweenDigits;
  }

  /** Whether it cuts through another delimiter's quoted cells: quotes are bad or unpaired. */
  boolean breaksQuotes() {
    return breaksQuotes;
  }

  boolean hasLineBreakInCell() {
    return lineBreakInCell;
  }
}
