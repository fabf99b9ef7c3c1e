package secsort.mapper.encode;

import static java.util.Objects.requireNonNull;

import secsort.base.bytes.Bytes;
import secsort.base.report.Printable;
import secsort.columns.types.ColumnType;
import secsort.job.model.DeclaredType;
import secsort.job.model.Job;
import secsort.mapper.cells.DateCells;
import secsort.mapper.cells.DateForm;

/** Says which option would read a cell that does not fit its {@code --type}. */
record MisfitHints(Job job, CellMessages messages) {
  String of(TypedColumn typed, String cell, boolean mayBeHeader) {
    if (cell.matches(CellMessages.MISSING_VALUE)) {
      return "If it means a missing value, give --null " + Printable.shellWord(cell) + ".";
    }
    if (mayBeHeader && !cell.matches(".*\\d.*")) {
      return "If this row is a header, give --header.";
    }
    DeclaredType declared = requireNonNull(typed.source().declared());
    ColumnType type = declared.type();
    if (type.isStoredAsText()) {
      return "A string must be UTF-8. Leave out its --type.";
    }
    String orNull =
        "If it means a missing value, give --null "
            + Printable.escaped(Printable.shellWord(cell))
            + ".";
    if (type.kind() == ColumnType.Kind.BOOLEAN) {
      return "A boolean is true, t, yes, y, 1, false, f, no, n or 0. " + orNull;
    }
    if (!cell.matches("(?s).*\\d.*")) {
      return AmountHints.isDash(cell) ? AmountHints.forDash(cell) : orNull;
    }
    String epoch = DeclaredType.epochOf(cell);
    if (type.isTemporal() && epoch != null && !epoch.equals(declared.name())) {
      return "If it counts from 1970, give "
          + DeclaredType.option(declared.column().toString(), epoch)
          + ".";
    }
    if (declared.isEpoch() && epoch != null && cell.contains(".")) {
      return "Only epoch_s has decimals, and at most 6. To keep them all, leave out its --type.";
    }
    if (declared.isEpoch()) {
      return "An epoch number is whole, except under epoch_s, and lies in the years 1 to 9999. "
          + orNull;
    }
    return type.isTemporal() ? ofDate(type, cell) : ofNumber(cell);
  }

  private String ofNumber(String cell) {
    if (job.input().locale() == null && cell.matches("[-+]?[\\d.eE+-]*[\\d.]")) {
      return "Give a --type that holds all of its digits"
          + (cell.matches(".*\\d\\.\\d{3}")
              ? ", or --locale de-DE if a point separates thousands."
              : ".");
    }
    return AmountHints.isDecorated(cell) && job.input().locale() == null
        ? AmountHints.forDecorated(cell)
        : "Give another --type, or a --locale that writes numbers this way.";
  }

  private String ofDate(ColumnType type, String cell) {
    Bytes text = Bytes.of(cell);
    DateCells dates = new DateCells(job.input());
    if (dates.add(text.array(), 0, text.length(), new Bytes())) {
      if (type.kind() == ColumnType.Kind.TIMESTAMP
          && (dates.form() == DateForm.UTC || dates.form() == DateForm.OFFSET)) {
        return "It has an offset; give the type timestamp.";
      }
      return dates.form() == DateForm.TIME_OF_DAY
          ? "It is a time of day. Add its date, or leave out its --type."
          : type.kind() == ColumnType.Kind.DATE
              ? "A date has no time of day; give the type timestamp."
              : "A timestamp has no more than microseconds. Give the type string, and sort it as"
                  + " :date.";
    }
    if (job.input().dateFormat() == null && cell.matches(CellMessages.NUMERIC_DATE)) {
      return "Give " + CellMessages.dateFormatsFor(cell) + ".";
    }
    if (messages.mayBeRange(cell)) {
      return "It may be a range of times. If it ends in an offset, describe it with --date-format.";
    }
    return messages.isImpossibleDate(cell)
        ? CellMessages.hintForImpossibleDate(cell)
        : "Describe the dates with --date-format.";
  }
}
