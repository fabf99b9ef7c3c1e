package secsort.job.model;

import java.util.ArrayList;
import java.util.List;
import secsort.base.report.NamedFields;
import secsort.columns.types.Field;

/**
 * Where a job's columns are in a typed input.
 *
 * @param sources each column that is read, once
 * @param key and {@code sort} and {@code value}: places among the sources
 * @param inByteOrder the places in {@code sort} of the columns of strings for which the job gives
 *     no order
 * @param shapes the ways in which the files have the sources; a split names its file's
 */
public record TableLayout(
    TableFormat format,
    List<Source> sources,
    List<Integer> key,
    List<Integer> sort,
    List<Integer> value,
    List<Integer> inByteOrder,
    List<List<Stored>> shapes) {
  /** Where a column's cells come from. */
  public enum Origin {
    /** The file or, if that lacks it, a partition folder of its name. */
    COLUMN,
    /** A partition folder, whose text the field's type is to read. */
    FOLDER,
    FILE_NAME,
    ROW_NUMBER
  }

  /** Its field has the type that holds the cells of all files. */
  public record Source(Origin origin, Field field) {}

  /**
   * A source, as one file has it.
   *
   * @param outerLevels how many of the structs around it may be null
   * @param path its place among the file's columns, and then in each struct that leads to it
   */
  public record Stored(int source, Field field, int outerLevels, List<Integer> path) {}

  NamedFields toFields() {
    NamedFields fields =
        new NamedFields()
            .add("format", format)
            .addAll("key", key)
            .addAll("sort", sort)
            .addAll("value", value)
            .addAll("inByteOrder", inByteOrder)
            .addAll("origin", sources.stream().map(Source::origin).toList());
    Field.write(sources.stream().map(Source::field).toList(), "source", fields);
    for (List<Stored> shape : shapes) {
      NamedFields own = new NamedFields();
      for (Stored stored : shape) {
        Field.write(
            List.of(stored.field),
            "field",
            own.add("source", stored.source)
                .add("levels", stored.outerLevels)
                .add("path", new NamedFields().addAll("at", stored.path)));
      }
      fields.add("shape", own);
    }
    return fields;
  }

  static TableLayout of(NamedFields fields) {
    List<Source> sources = new ArrayList<>();
    for (Field field : Field.read(fields, "source")) {
      sources.add(new Source(Origin.valueOf(fields.all("origin").get(sources.size())), field));
    }
    List<List<Stored>> shapes = new ArrayList<>();
    for (NamedFields own : fields.allInner("shape")) {
      List<Integer> places = numbers(own, "source");
      List<Integer> levels = numbers(own, "levels");
      List<NamedFields> paths = own.allInner("path");
      List<Stored> shape = new ArrayList<>();
      for (Field field : Field.read(own, "field")) {
        int at = shape.size();
        shape.add(new Stored(places.get(at), field, levels.get(at), numbers(paths.get(at), "at")));
      }
      shapes.add(shape);
    }
    return new TableLayout(
        TableFormat.valueOf(fields.text("format")),
        sources,
        numbers(fields, "key"),
        numbers(fields, "sort"),
        numbers(fields, "value"),
        numbers(fields, "inByteOrder"),
        shapes);
  }

  private static List<Integer> numbers(NamedFields fields, String name) {
    return fields.all(name).stream().map(Integer::valueOf).toList();
  }
}
