package secsort.formats.notes;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secsort.base.report.NamedFields;
import secsort.columns.types.ColumnType;
import secsort.columns.types.Field;
import secsort.columns.types.Note;
import secsort.formats.table.TimeShift;

/** The notes in a Parquet footer, to the columns' types and back. */
public final class FooterNotes {
  private static final String ARROW = "ARROW:schema";
  private static final String PANDAS = "pandas";
  private static final String SPARK = "org.apache.spark.sql.parquet.row.metadata";
  private static final String GEO = "geo";

  private final List<Field> fields;
  private @Nullable RangeIndex index;

  /** Reads the notes of a file that stores those fields, and has so many rows. */
  public FooterNotes(Map<String, String> notes, List<Field> stored, long rows) {
    List<Field> noted = stored;
    if (notes.containsKey(ARROW)) {
      noted = ArrowSchema.read(notes.get(ARROW), noted);
    }
    if (notes.containsKey(SPARK)) {
      noted = SparkSchema.read(notes.get(SPARK), noted);
    }
    if (notes.containsKey(GEO)) {
      noted = GeoColumns.read(notes.get(GEO), noted);
    }
    // Release 1.2 left a false range in the Arrow schema's copy of this note, so that is not read.
    if (notes.containsKey(PANDAS)) {
      PandasFrame frame = new PandasFrame(notes.get(PANDAS));
      index = frame.rangeIndex(noted, rows);
      noted = frame.annotate(noted);
    }
    this.fields =
        index == null ? noted : Stream.concat(noted.stream(), Stream.of(index.field())).toList();
  }

  /** The stored ones with their notes, and then that of the {@link #index}. */
  public List<Field> fields() {
    return fields;
  }

  /** Null unless pandas has noted a range with a name. */
  public @Nullable RangeIndex index() {
    return index;
  }

  /**
   * The zone in which pandas and Arrow show a column's timestamps; empty if that is UTC, or they
   * have none.
   */
  public static String zoneOf(ColumnType type) {
    NamedFields note = NamedFields.parse(type.note(Note.ARROW));
    String zone = note.has("zone") ? note.text("zone") : "";
    return zone.matches("(?i)(Etc/)?(UTC|GMT|UCT|Z|Zulu|Universal)?([-+]?0+(:00)?)?") ? "" : zone;
  }

  /** The notes for a file of those fields. */
  public static Map<String, String> of(List<Field> fields) {
    ColumnType row = ColumnType.nested(ColumnType.Kind.STRUCT, fields);
    Map<String, String> notes = new TreeMap<>();
    if (hasAny(fields, Note.PANDAS) || hasAny(fields, Note.PANDAS_INDEX)) {
      notes.put(PANDAS, PandasFrame.write(fields));
    }
    if (hasAny(fields, Note.GEO)) {
      notes.put(GEO, GeoColumns.write(fields));
    }
    if (row.hasAnywhere(Note.ARROW) || row.hasAnywhere(Note.ARROW_LAYOUT)) {
      // Where there is such a schema, Arrow looks for the other notes in it.
      notes.put(ARROW, ArrowSchema.write(fields, notes));
    }
    String spark = row.hasAnywhere(Note.SPARK) ? SparkSchema.write(row) : null;
    if (spark != null) {
      notes.put(SPARK, spark);
    }
    // Without this, Hive takes dates before 1582 for Julian.
    notes.put(TimeShift.HIVE_PROLEPTIC, "true");
    return notes;
  }

  private static boolean hasAny(List<Field> fields, Note note) {
    return fields.stream().anyMatch(field -> field.type().notes().containsKey(note));
  }
}
