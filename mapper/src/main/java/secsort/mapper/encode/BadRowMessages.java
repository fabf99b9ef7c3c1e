package secsort.mapper.encode;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Delimiter;
import secsort.core.job.Job;
import secsort.core.job.Layout;
import secsort.core.job.SortColumn;
import secsort.core.report.Printable;
import secsort.mapper.cells.CommonDates;
import secsort.mapper.cells.PatternDates;
import secsort.mapper.rows.Row;

/** Says what is wrong with a bad row, and which option would read it. */
public final class BadRowMessages {
  private static final String NUMERIC_DATE = "\\d{1,2}([-/.])\\d{1,2}\\1\\d{2}(\\d{2})?([ T].*)?";
  private static final String VERSION = "(?i)v\\d+(\\.\\d+)+.*|\\d+(\\.\\d+){2,}([^\\d.,].*)?";
  private static final String DECORATED_NUMBER =
      "(?=.*\\d)(?=.*[\\p{Sc}%(])[-+\u2212\\d.,'\\h\\p{Sc}%()]+";
  private static final String MISSING_VALUE =
      "(?i)#?n/?a|#[a-z/0]+[!?]|nan|null|none|nil|missing|unknown"
          + "|[-?.\u2013\u2014]+|0000-00-00[ 0:.]*";
  public static final String UTF_16 =
      "If the file is UTF-16, give --encoding UTF-16LE or UTF-16BE.";

  private final Job job;
  private final Layout layout;
  private final Delimiter delimiter;
  private final Columns columns;

  private final WidthRule widths;

  BadRowMessages(Job job, Layout layout, Columns columns, WidthRule widths) {
    this.widths = widths;
    this.job = job;
    this.layout = layout;
    this.delimiter = layout.delimiter();
    this.columns = columns;
  }

  /** The row as a message shows it. */
  public String show(Row row) {
    return Printable.quoted(row.excerpt());
  }

  public String tooNarrow(Row row, boolean firstRow) {
    String problem = row.batch().problem(row.index());
    if (problem != null) {
      return problem;
    }
    String shown = FormatHints.cureFor(row.excerpt(), delimiter, columns.neededWidth());
    String cure =
        shown != null
            ? shown
            : firstRow && !columns.header().isInFile()
                ? "If it is a title above a header, give the columns by name; else check"
                    + " --delimiter."
                : "If its columns are separated otherwise, give --delimiter.";
    return "the job needs "
        + columns.label(columns.neededWidth() - 1)
        + ", but "
        + show(row)
        + " has "
        + Printable.counted(row.width(), "column")
        + " when split at "
        + nameOf(delimiter)
        + ". "
        + cure;
  }

  String cutShort(Row row) {
    return show(row)
        + " has fewer columns than the rows above, and no line end, so the file seems to be cut"
        + " short. Fetch it again. If it is whole, "
        + (row.width() < widths.needed()
            ? "complete the row."
            : "end it with a line break or give --ragged.");
  }

  public String tooWide(Row row, boolean firstRow) {
    String comment = FormatHints.commentCure(row.excerpt());
    return show(row)
        + " has "
        + Printable.counted(row.width(), "column")
        + allowedWidth()
        + ". "
        + (comment != null ? comment + " " : "")
        + (firstRow && columns.header().isInFile() && row.width() == widths.allowed() + 1
            ? "If the first column holds R's row names, put a name for it at the start of the"
                + " header, or write the file with row.names=FALSE. "
            : "")
        + (firstRow && !columns.header().isInFile()
            ? "If this row is a header, give --header. "
            : "")
        + "If a cell holds "
        + nameOf(delimiter)
        + (row.excerpt().contains("\\") && !job.input().hasEscapes()
            ? " after a backslash, give --escape; else"
            : ",")
        + " put it in quotes"
        + (layout.quotes() ? "." : " and give --quote.")
        + " If the further columns are no part of it, give --ragged.";
  }

  private String allowedWidth() {
    return (columns.header().isInFile() ? ", but the header has " : ", but most rows have ")
        + widths.allowed();
  }

  public static String nameOf(Delimiter delimiter) {
    return delimiter.isTab()
        ? "a tab"
        : delimiter.isBlanks() ? "a blank" : Printable.quoted(delimiter.toString());
  }

  /** What is wrong, without a cure: finding one takes too long for a million rows. */
  String reason(Row row, Fault fault, @Nullable TypedColumn typed) {
    if (typed != null) {
      return typed.source().label()
          + " holds "
          + Printable.quoted(typed.source().cellOf(row))
          + ", which is not a "
          + typed.order().type();
    }
    String has = "the row has " + Printable.counted(row.width(), "column");
    return requireNonNullElse(
        row.batch().problem(row.index()),
        fault == Fault.TOO_WIDE
            ? has + allowedWidth()
            : has + ", but the job needs " + columns.neededWidth());
  }

  String wrongType(Row row, TypedColumn typed, boolean firstRow) {
    SortColumn step = typed.order();
    CellSource column = typed.source();
    String cell = column.cellOf(row).strip();
    String comment = FormatHints.commentCure(row.excerpt());
    boolean date = step.type() == SortColumn.Type.DATE;
    String pattern = job.input().dateFormat();
    Locale locale = job.input().locale();
    String expected =
        date
            ? "a date" + (pattern == null ? "" : " of the form " + Printable.quoted(pattern))
            : "a number" + (locale == null ? "" : " as " + locale.toLanguageTag() + " writes it");
    if (date && pattern == null && cell.matches(NUMERIC_DATE)) {
      expected = "a clear date: day or month may come first";
    }
    return column.label()
        + " holds "
        + Printable.quoted(cell)
        + ", which is not "
        + expected
        + ". "
        + (comment != null ? comment + " " : "")
        + (job.input().isMysql() && column.cellOf(row).endsWith("\r")
            ? "A CR follows it, which is data under --mysql; if the lines end in CRLF, remove the"
                + " CRs. "
            : "")
        + cure(
                cell,
                step,
                firstRow && layout.kind() != Layout.Kind.JSON_LINES && !columns.header().isInFile())
            .replace("--sort ", typed.inKey() ? "--key " : "--sort ");
  }

  /** Some versions and addresses look like dates or like numbers with thousands marks too. */
  private String cure(String cell, SortColumn step, boolean firstRow) {
    if (step.type() == SortColumn.Type.DATE || !cell.matches(VERSION)) {
      return cureByForm(cell, step, firstRow);
    }
    boolean hasOtherReading =
        cell.matches(NUMERIC_DATE + "|\\d{4}\\.\\d\\d?\\.\\d\\d?.*|\\d{1,3}(\\.\\d{3})+");
    return "To sort versions or IP addresses, give "
        + sortAs(step, "natural")
        + "."
        + (hasOtherReading ? " Otherwise: " + cureByForm(cell, step, firstRow) : "");
  }

  private String cureByForm(String cell, SortColumn step, boolean firstRow) {
    if (cell.contains("\0")) {
      return UTF_16;
    }

    if (cell.matches(MISSING_VALUE)) {
      return "If it means a missing value, give --null " + Printable.shellWord(cell) + ".";
    }
    boolean date = step.type() == SortColumn.Type.DATE;
    String pattern = job.input().dateFormat();
    if (cell.matches(NUMERIC_DATE) && pattern == null) {
      return "Give " + (date ? "" : sortAs(step, "date") + " and ") + dateFormatsFor(cell) + ".";
    }
    if (!date && cell.matches("\\d\\d?:\\d\\d")) {
      return "If that is hours and minutes, give "
          + sortAs(step, "date")
          + "; minutes and seconds need an hour before them, as in 0:"
          + cell
          + ".";
    }
    if (date && isImpossibleDate(cell)) {
      return "Its form is right, but the calendar or the clock has no such value. Correct it, or"
          + " give --null "
          + Printable.shellWord(cell)
          + ".";
    }
    if (!date && new CommonDates(job.input().locale()).parse(cell) != null) {
      return "To sort dates, give " + sortAs(step, "date") + ".";
    }
    if (!date && cell.matches(DECORATED_NUMBER)) {
      return "Amounts need the --locale of their currency, such as en-US for $ or de-DE for \u20ac,"
          + " and a column can have only one.";
    }
    if (date && pattern == null && cell.matches("(\\d{5}|\\d{9,})(\\.\\d+)?")) {
      return "If it counts days or seconds, give " + sortAs(step, "number") + ".";
    }
    if (!date && cell.matches("[-+\u2212]?\\d[\\d.,'\u2019\\h]*")) {
      return "Say how numbers are written with --locale: en-US for 1,234.5, de-DE for 1.234,5,"
          + " fr-FR for 1 234,5.";
    }
    if (firstRow && !cell.matches(date ? ".*\\d\\d.*" : "\\d.*")) {
      return "If this row is a header, give --header; to sort text, " + sortAs(step, "text") + ".";
    }
    if (date && pattern != null && cell.contains("[") && !pattern.contains("'['")) {
      return "In a --date-format, [ and ] mark an optional part. Write them as '[' and ']'.";
    }
    if (date && pattern != null && PatternDates.goesByZoneName(pattern)) {
      return "Check --date-format. The zones CST, BST and IST need --locale en-US, zh-CN, en-GB or"
          + " en-IN; one that all rows share can stand in the pattern in single quotes.";
    }
    if (date) {
      return "Describe the dates with --date-format"
          + (cell.matches(".*\\p{L}{3}.*") ? ", and their language with --locale." : ".");
    }
    return "To sort text, give " + sortAs(step, "text") + ".";
  }

  /** Whether the cell has the expected form, like 31 February. */
  private boolean isImpossibleDate(String cell) {
    String pattern = job.input().dateFormat();
    return pattern == null
        ? cell.matches(
            "\\d{4}([-/.])\\d\\d?\\1\\d\\d?(["
                + " T]\\d\\d?:\\d\\d(:\\d\\d(\\.\\d+)?)?(Z|[-+]\\d\\d:\\d\\d)?)?")
        : new PatternDates(pattern, job.input().locale())
                .parse(cell.replaceAll("(?<!\\d)(29|30|31)(?!\\d)", "28"))
            != null;
  }

  private static String sortAs(SortColumn step, String type) {
    return "--sort "
        + Printable.whole(
            Printable.shellWord(step.column() + ":" + type + (step.descending() ? ":desc" : "")));
  }

  /** The day-first and month-first patterns of a cell that matches {@link #NUMERIC_DATE}. */
  private static String dateFormatsFor(String cell) {
    String[] parts = cell.split("[ T]", 2);
    String mark = parts[0].replaceAll("\\d", "").substring(0, 1);
    String rest = mark + (parts[0].matches(".*\\d{4}") ? "yyyy" : "yy");
    if (parts.length > 1) {
      boolean twelveHours = parts[1].matches("(?i).* [ap]m");
      String fraction = parts[1].replaceFirst("^\\d+:\\d+:\\d+([.,]\\d+).*|.*", "$1");
      rest +=
          (cell.charAt(parts[0].length()) == 'T' ? "'T'" : " ")
              + (twelveHours ? "h" : "H")
              + (parts[1].matches(".*:.*:.*") ? ":mm:ss" : ":mm")
              + fraction.replaceAll("\\d", "S")
              + (twelveHours ? " a" : "");
    }
    return Printable.shellCommand(List.of("--date-format", "d" + mark + "M" + rest))
        + " or "
        + Printable.shellWord("M" + mark + "d" + rest);
  }
}
