package secsort.mapper.encode;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import secsort.base.report.Printable;
import secsort.job.model.DeclaredType;
import secsort.job.model.Job;
import secsort.job.model.SortColumn;
import secsort.mapper.cells.CommonDates;
import secsort.mapper.cells.DayOrder;
import secsort.mapper.cells.PatternDates;

/**
 * Says what is wrong with a cell that is not of its column's type, and which option would read it.
 */
final class CellMessages {
  static final String NUMERIC_DATE = "\\d{1,2}([-/.])\\d{1,2}\\1\\d{2}(\\d{2})?([ T].*)?";
  private static final String VERSION = "(?i)v\\d+(\\.\\d+)+.*|\\d+(\\.\\d+){2,}([^\\d.,].*)?";
  static final String MISSING_VALUE =
      "(?i)#?n/?a|#[a-z/0]+[!?]|nan|null|none|nil|missing|unknown"
          + "|[-?.\u2013\u2014]+|0000-00-00[ 0:.]*";

  /** A time without seconds, a dash, and then either a second time or an offset. */
  private static final String RANGE_OF_TIMES =
      "(.*[^:\\d])?(?<!T)\\d\\d?(:?\\d\\d)?\\h*-\\h*\\d\\d?(:?\\d\\d)?";

  private final Job job;

  CellMessages(Job job) {
    this.job = job;
  }

  /** Says what is wrong, without a hint: finding one takes too long for a million rows. */
  static String reason(TypedColumn typed, Fault fault, String cell) {
    DeclaredType declared = typed.source().declared();
    return typed.source().label()
        + " holds "
        + Printable.quoted(cell)
        + switch (fault) {
          case MISFIT -> ", which does not fit the type " + requireNonNull(declared).name();
          case KEY_TYPE_MISMATCH ->
              ", but the main input's key has the type " + requireNonNull(declared).name();
          case NOT_TEXT -> ", which is not UTF-8 text";
          case NO_DATE -> ", a time of day without a date";
          case HAS_DATE -> ", a date, but the condition has a time of day alone";
          default -> ", which is not a " + typed.order().type();
        };
  }

  static String tooLong(TypedColumn typed, String cell) {
    return typed.source().label()
        + " holds "
        + Printable.quoted(cell)
        + ", over the limit of 400 digits either side of the point. Sort it as :text, or name it"
        + " with --null.";
  }

  /** Returns the reason, then {@code remarks} about the rest of the row, then a hint. */
  String explain(
      TypedColumn typed, Fault fault, String untrimmed, String remarks, boolean mayBeHeader) {
    String cell = untrimmed.strip();
    if (fault != Fault.WRONG_TYPE) {
      return reason(typed, fault, cell)
          + ". "
          + remarks
          + switch (fault) {
            case KEY_TYPE_MISMATCH -> "No row could match it. Check --on and --header.";
            case NOT_TEXT -> "Give --format parquet, which keeps any bytes.";
            case NO_DATE ->
                typed.role() == TypedColumn.Role.WHERE
                    ? "Add its date, or compare it with a time of day."
                    : "Add its date, or take the period of another column.";
            case HAS_DATE -> "Give a date in the condition.";
            default -> new MisfitHints(job, this).of(typed, cell, mayBeHeader);
          };
    }
    SortColumn order = typed.order();
    boolean date = order.type() == SortColumn.Type.DATE;
    String pattern = job.input().dateFormat();
    Locale locale = job.input().locale();
    String expected =
        date
            ? "a date" + (pattern == null ? "" : " of the form " + Printable.quoted(pattern))
            : "a number" + (locale == null ? "" : " as " + locale.toLanguageTag() + " writes it");
    if (date && pattern == null && cell.matches(NUMERIC_DATE)) {
      expected =
          locale == null || DayOrder.of(locale) == DayOrder.UNKNOWN
              ? "a clear date: day or month may come first"
              : "a date as " + locale.toLanguageTag() + " writes it";
    }
    String hint = hint(cell, order, mayBeHeader);
    if (typed.role() == TypedColumn.Role.KEY && typed.needsDate() && hint.contains("--sort ")) {
      hint =
          (mayBeHeader ? "If this row is a header, give --header. " : "")
              + "Only a date can be truncated to a period.";
    }
    return typed.source().label()
        + " holds "
        + Printable.quoted(cell)
        + ", which is not "
        + expected
        + ". "
        + remarks
        + adaptToRole(typed.role(), hint);
  }

  /** Adapts a hint that was worded for a sort column to the column's {@code role}. */
  private static String adaptToRole(TypedColumn.Role role, String hint) {
    String compared = hint.replace("o sort ", "o compare ");
    return switch (role) {
      case SORT -> hint;
      case KEY -> hint.replace("--sort ", "--key ");
      case WHERE -> compared.replace("--sort ", "--where the column as ");
      case EXTREME -> compared.replace("--sort ", "@min or @max the column as ");
      case TIME ->
          hint.contains("--sort ")
              ? "It is the time of --asof, and is read as the first sort column is. Check --on, and"
                  + " that column's order."
              : hint;
      case SUM ->
          hint.contains("--sort ")
              ? "Only numbers can be added up. If it means a missing value, name it with --null."
              : hint;
    };
  }

  boolean mayBeRange(String cell) {
    return job.input().dateFormat() == null
        && cell.matches(RANGE_OF_TIMES)
        && cell.matches(".*[ :].*")
        && new CommonDates(job.input().locale()).parse(cell.replaceFirst("\\h*-[\\h\\d:]+$", ""))
            != null;
  }

  static String hintForImpossibleDate(String cell) {
    return "Its form is right, but the calendar or the clock has no such value. Correct it, or give"
        + " --null "
        + Printable.shellWord(cell)
        + ".";
  }

  /**
   * Returns a hint. Some versions and IP addresses also look like dates or like numbers with
   * thousands separators, and get both hints.
   */
  private String hint(String cell, SortColumn order, boolean firstRow) {
    if (order.type() == SortColumn.Type.DATE || !cell.matches(VERSION)) {
      return hintByForm(cell, order, firstRow);
    }
    boolean hasOtherReading =
        cell.matches(NUMERIC_DATE + "|\\d{4}\\.\\d\\d?\\.\\d\\d?.*|\\d{1,3}(\\.\\d{3})+");
    return "To sort versions or IP addresses, give "
        + sortAs(order, "natural")
        + "."
        + (hasOtherReading ? " Otherwise: " + hintByForm(cell, order, firstRow) : "");
  }

  private String hintByForm(String cell, SortColumn order, boolean firstRow) {
    if (cell.contains("\0")) {
      return BadRowMessages.UTF_16;
    }
    if (AmountHints.isDash(cell)) {
      return AmountHints.forDash(cell);
    }
    if (cell.matches(MISSING_VALUE)) {
      return "If it means a missing value, give --null " + Printable.shellWord(cell) + ".";
    }
    boolean date = order.type() == SortColumn.Type.DATE;
    String pattern = job.input().dateFormat();
    CommonDates common = new CommonDates(job.input().locale());
    if (mayBeRange(cell)) {
      return "It may be a range of times. To sort by its text, give "
          + sortAs(order, "text")
          + "; if it ends in an offset, describe it with --date-format.";
    }
    if (cell.matches(NUMERIC_DATE) && pattern == null && common.parse(cell) == null) {
      return "Give " + (date ? "" : sortAs(order, "date") + " and ") + dateFormatsFor(cell) + ".";
    }
    if (!date && cell.matches("\\d\\d?:\\d\\d")) {
      return "If that is hours and minutes, give "
          + sortAs(order, "date")
          + "; minutes and seconds need an hour before them, as in 0:"
          + cell
          + ".";
    }
    if (date && isImpossibleDate(cell)) {
      return hintForImpossibleDate(cell);
    }
    if (!date && common.parse(cell) != null) {
      return "To sort dates, give " + sortAs(order, "date") + ".";
    }
    if (!date && AmountHints.isDecorated(cell)) {
      return AmountHints.forDecorated(cell);
    }
    String epoch = DeclaredType.epochOf(cell);
    if (date && pattern == null && epoch != null) {
      return "If it counts from 1970, give "
          + DeclaredType.option(order.column().toString(), epoch)
          + ".";
    }
    if (date && pattern == null && cell.matches("(\\d{5}|\\d{9,})(\\.\\d+)?")) {
      return "If it counts days or seconds, give " + sortAs(order, "number") + ".";
    }
    if (!date && cell.matches("[-+\u2212]?\\d[\\d.,'\u2019\\h]*")) {
      return "Say how numbers are written with --locale: en-US for 1,234.5, de-DE for 1.234,5,"
          + " fr-FR for 1 234,5.";
    }
    if (firstRow && !cell.matches(date ? ".*\\d\\d.*" : "\\d.*")) {
      return "If this row is a header, give --header; to sort text, " + sortAs(order, "text") + ".";
    }
    if (date && pattern != null && cell.contains("[") && !pattern.contains("'['")) {
      return "In a --date-format, [ and ] mark an optional part. Write them as '[' and ']'.";
    }
    if (date && pattern != null && PatternDates.usesZoneName(pattern)) {
      return "Check --date-format. The zones CST, BST and IST need --locale en-US, zh-CN, en-GB or"
          + " en-IN; one that all rows share can stand in the pattern in single quotes.";
    }
    if (date) {
      return "Describe the dates with --date-format"
          + (cell.matches(".*\\p{L}{3}.*") ? ", and their language with --locale." : ".");
    }
    return "To sort text, give " + sortAs(order, "text") + ".";
  }

  /** Whether the cell has a date's form but no such date exists, as with 31 February. */
  boolean isImpossibleDate(String cell) {
    String pattern = job.input().dateFormat();
    return pattern == null
        ? cell.matches(
            "\\d{4}([-/.])\\d\\d?\\1\\d\\d?(["
                + " T]\\d\\d?:\\d\\d(:\\d\\d(\\.\\d+)?)?(Z|[-+]\\d\\d:\\d\\d)?)?")
        : new PatternDates(pattern, job.input().locale())
                .parse(cell.replaceAll("(?<!\\d)(29|30|31)(?!\\d)", "28"))
            != null;
  }

  private static String sortAs(SortColumn order, String type) {
    return "--sort " + order.shownAs(type);
  }

  /** Suggests day-first and month-first patterns for a cell that matches {@link #NUMERIC_DATE}. */
  static String dateFormatsFor(String cell) {
    String[] parts = cell.split("[ T]", 2);
    String separator = parts[0].replaceAll("\\d", "").substring(0, 1);
    String rest = separator + (parts[0].matches(".*\\d{4}") ? "yyyy" : "yy");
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
    String dayFirst = Printable.shellWord("d" + separator + "M" + rest);
    String monthFirst = Printable.shellWord("M" + separator + "d" + rest);
    String[] numbers = parts[0].split("\\D", -1);
    boolean mayBeDayFirst = Integer.parseInt(numbers[1]) <= 12;
    if (mayBeDayFirst == (Integer.parseInt(numbers[0]) <= 12)) {
      return "--date-format "
          + dayFirst
          + " or "
          + monthFirst
          + ", or a --locale such as en-GB or en-US";
    }
    return "--date-format "
        + (mayBeDayFirst ? dayFirst : monthFirst)
        + ", or a --locale such as "
        + (mayBeDayFirst ? "en-GB" : "en-US");
  }
}
