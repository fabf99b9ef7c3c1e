package secsort.launcher.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import secsort.launcher.files.InputFile;
import secsort.mapper.input.TableSignature;

/** Tells the inputs that are Parquet. */
public final class TypedFiles {
  private TypedFiles() {}

  /** A file that is named so, and is neither that nor text, has been cut short or damaged. */
  public static boolean includes(InputFile input) throws IOException {
    try (InputStream in = input.open()) {
      String head = new String(in.readNBytes(TableSignature.HEAD), ISO_8859_1);
      return TableSignature.isParquet(head)
          || (isNamedSo(input) && ("PAR1".startsWith(head) || head.indexOf('\0') >= 0));
    }
  }

  /** Whether it has bytes, or should have. Hive leaves files without any, which hold no rows. */
  public static boolean mayHoldRows(InputFile input) {
    return input.length() > 0 || isNamedSo(input);
  }

  private static boolean isNamedSo(InputFile input) {
    return input.uri().endsWith(".parquet");
  }
}
