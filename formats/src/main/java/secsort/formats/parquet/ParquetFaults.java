package secsort.formats.parquet;

import secsort.core.report.Failure;
import secsort.core.report.Status;

/** Why a Parquet file cannot be read. The caller adds the place. */
public final class ParquetFaults {
  private ParquetFaults() {}

  public static Failure damaged(String sign) {
    return new Failure(
        Status.BAD_DATA,
        "this Parquet file is cut short or damaged: "
            + sign
            + ". Fetch it again, or have it written anew.");
  }

  /** For whatever a library has thrown at bytes that it could not decode. */
  public static Failure damaged(String what, Throwable cause) {
    if (cause instanceof Failure failure) {
      return failure;
    }
    Failure failure = damaged(what + " cannot be decoded");
    failure.initCause(cause);
    return failure;
  }

  public static Failure encrypted() {
    return unsupported("is encrypted", "Decrypt it with the program that holds its keys.");
  }

  public static Failure unsupported(String trait, String cure) {
    return new Failure(
        Status.BAD_DATA, "this Parquet file " + trait + ", which secsort does not read. " + cure);
  }
}
