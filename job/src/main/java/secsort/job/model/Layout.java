package secsort.job.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.base.report.NamedFields;
import secsort.base.report.Printable;

/**
 * What the first rows of the input settle for all of it.
 *
 * @param delimiter and {@code quotes}: how delimited text is split
 * @param usualWidth that of most of those rows
 * @param header its cells, or none; for the other kinds, the names of the columns that their source
 *     gives
 * @param marked null unless the header stands behind a mark
 * @param jsonFields some of the fields of the first rows of JSON, for messages
 * @param cuttable false if a file cannot be cut at any LF, or is known to be a poor risk
 */
public record Layout(
    Kind kind,
    Delimiter delimiter,
    boolean quotes,
    Width usualWidth,
    List<String> header,
    @Nullable MarkedHeader marked,
    List<String> jsonFields,
    boolean cuttable) {
  /** The input's format. */
  public enum Kind {
    DELIMITED,
    JSON_LINES,
    PATTERN
  }

  /** The layout of a format whose every line stands alone. */
  public static Layout ofLines(
      Kind kind, List<String> names, List<String> jsonFields, boolean cuttable) {
    return new Layout(
        kind,
        Delimiter.TAB,
        false,
        new Width(names.size(), names.size()),
        names,
        null,
        jsonFields,
        cuttable);
  }

  /** The reverse of {@link #addTo}. */
  public static Layout of(NamedFields fields) {
    return new Layout(
        Kind.valueOf(fields.text("format")),
        new Delimiter(fields.text("delimiter")),
        fields.flag("quotes"),
        new Width(fields.smallNumber("usualWidth"), fields.smallNumber("filledWidth")),
        fields.all("header"),
        fields.has("markedLine")
            ? new MarkedHeader(fields.text("markedLine"), fields.text("comment"))
            : null,
        fields.all("jsonFields"),
        fields.flag("cuttable"));
  }

  public void addTo(NamedFields fields) {
    fields
        .add("format", kind)
        .add("delimiter", delimiter.text())
        .add("quotes", quotes)
        .add("usualWidth", usualWidth.columns())
        .add("filledWidth", usualWidth.filled())
        .addAll("header", header)
        .addAll("jsonFields", jsonFields)
        .add("cuttable", cuttable);
    if (marked != null) {
      fields.add("markedLine", marked.line()).add("comment", marked.comment());
    }
  }

  public boolean isDelimited() {
    return kind == Kind.DELIMITED;
  }

  /** Whether the format tells a null from an empty text. */
  public boolean hasNulls(InputOptions input) {
    return !isDelimited() || input.isDump(delimiter, quotes);
  }

  /** The format, as a message names it. */
  public String describe() {
    return switch (kind) {
      case DELIMITED ->
          "delimiter: "
              + (delimiter.isTab() || delimiter.isBlanks()
                  ? delimiter.toString()
                  : Printable.quoted(delimiter.toString()));
      case JSON_LINES -> "JSON Lines";
      case PATTERN -> "by --pattern";
    };
  }
}
