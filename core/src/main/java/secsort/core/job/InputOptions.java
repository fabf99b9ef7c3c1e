package secsort.core.job;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.CommandLine;
import secsort.core.cli.Option;
import secsort.core.report.Failure;
import secsort.core.report.Printable;

/**
 * How the job reads its input.
 *
 * @param delimiter null to detect it
 * @param quote null to follow the delimiter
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

  public static InputOptions parse(CommandLine line, boolean namesColumns) {
    String delimiter = line.last(Option.DELIMITER);
    String encoding = line.last(Option.ENCODING);
    String locale = line.last(Option.LOCALE);
    return new InputOptions(
        delimiter == null ? null : Delimiter.parse(delimiter),
        line.toggle(Option.QUOTE, Option.NO_QUOTE),
        namesColumns || line.has(Option.HEADER),
        encoding == null ? StandardCharsets.UTF_8 : charset(encoding),
        locale == null ? null : locale(locale),
        line.last(Option.DATE_FORMAT),
        line.all(Option.NULL),
        line.has(Option.SKIP_BAD_ROWS));
  }

  /** Whether double quotes enclose cells under that delimiter. */
  public boolean quotes(Delimiter used) {
    return quote != null ? quote : !used.isTab() && !used.isBlanks();
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall(
          "--encoding takes a charset such as UTF-8, UTF-16, windows-1252 or GBK, not "
              + Printable.quoted(name)
              + ".");
    }
  }

  private static Locale locale(String tag) {
    // As in $LANG, a charset or a modifier may follow: es_MX.UTF-8, de_DE@euro.
    String plain = tag.replaceFirst("[.@].*", "").replace('_', '-');
    Locale locale;
    try {
      locale = new Locale.Builder().setLanguageTag(plain).build();
    } catch (IllformedLocaleException e) {
      locale = Locale.ROOT;
    }
    for (Locale known : Locale.getAvailableLocales()) {
      if (!known.getLanguage().isEmpty() && known.getLanguage().equals(locale.getLanguage())) {
        return locale;
      }
    }
    throw Failure.wrongCall(
        "--locale takes a tag such as en-US or de-DE, not " + Printable.quoted(tag) + ".");
  }
}
