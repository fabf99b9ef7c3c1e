package secsort.mapper.input;

import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.ReadLimits;
import secsort.core.report.Status;

/**
 * The failures of input that passes one of the {@link ReadLimits}. Each names the place and the
 * limit.
 */
public final class InputLimits {
  private InputLimits() {}

  static Failure longRow(Piece piece, long line) {
    return new Failure(
        piece.limits().statusOfLongRow(),
        piece.place(line),
        "this row is over "
            + piece.limits().describeRowLimit()
            + ". Shorten it, or check that the file is text with line breaks.");
  }

  public static Failure longCell(Piece piece, long row) {
    return new Failure(
        piece.limits().statusOfLongRow(),
        piece.place(row),
        "a cell is over "
            + piece.limits().describeRowLimit()
            + ". Leave its column out of --value.");
  }

  public static Failure largePages(Piece piece) {
    return new Failure(
        Status.OVER_LIMIT,
        piece.place(0),
        "a page or block and the dictionary of each of the job's columns are together over the"
            + " limit of "
            + (piece.memory().mostForReader() >> 20)
            + " MiB"
            + ReadLimits.MORE_MEMORY
            + ". Or give fewer columns, or have the file written with smaller ones.");
  }

  public static Failure wideRow(Piece piece, long line) {
    return new Failure(
        Status.OVER_LIMIT,
        piece.place(line),
        "this row is over the limit of "
            + Printable.counted(piece.limits().mostColumns(), "column")
            + ReadLimits.MORE_MEMORY
            + ". If it is split wrongly, give --delimiter.");
  }

  public static Failure longHeader(Piece piece, long line) {
    return new Failure(
        Status.OVER_LIMIT,
        piece.place(line),
        "this row is over the limit of "
            + (piece.limits().longestHeader() >> 10)
            + " KiB for a header"
            + ReadLimits.MORE_MEMORY
            + ". If the file has no header, give the columns by number.");
  }

  public static Failure longEntry(Piece piece, long line) {
    return new Failure(
        Status.OVER_LIMIT,
        piece.place(line),
        "this row's key, sort cells and value are together over the limit of "
            + (piece.limits().longestEntry() >> 20)
            + " MiB, or its key over half of that"
            + ReadLimits.MORE_MEMORY
            + ". Use its long cell fewer times.");
  }

  static Failure largeWindow(Piece piece, String extension, long limit, String command) {
    return new Failure(
        Status.OUT_OF_MEMORY,
        piece.place(0),
        "this "
            + extension
            + " file was made with a window over the limit of "
            + (limit >> 20)
            + " MiB"
            + ReadLimits.MORE_MEMORY
            + ". Or pipe it in: "
            + command
            + " FILE | secsort ... -");
  }
}
