package secsort.core.job;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How the job reads its input.
 *
 * @param delimiter null to detect it
 * @param quote null to follow the delimiter
 * @param header whether {@code --header} was given; see {@link Job#hasHeader}
 */
public record InputOptions(
    @Nullable Delimiter delimiter,
    @Nullable Boolean quote,
    boolean header,
    Charset charset,
    @Nullable Locale locale,
    @Nullable String dateFormat,
    List<String> nulls,
    boolean skipBadRows) {

  /** Whether double quotes enclose cells under that delimiter. */
  public boolean quotes(Delimiter used) {
    return quote != null ? quote : !used.isTab() && !used.isBlanks();
  }
}
