package secsort.formats.parquet;

import java.util.ArrayList;
import java.util.List;
import secsort.columns.types.ColumnType;
import secsort.columns.types.Field;

/**
 * A field with the levels that Parquet gives it.
 *
 * @param definition that of an entry in which it is not null
 * @param repetition that of a further element of the innermost list that it is or lies in
 * @param firstLeaf and {@code endLeaf}: the columns of single values that it consists of
 */
public record FieldLevels(
    Field field,
    int definition,
    int repetition,
    int firstLeaf,
    int endLeaf,
    List<FieldLevels> parts) {
  /** That of a field in no list, below so many structs that may be null. */
  public static FieldLevels of(Field field, int outerLevels) {
    return of(field, outerLevels, 0, 0);
  }

  /** That of a file's whole row. */
  public static FieldLevels ofRow(List<Field> fields) {
    return of(new Field("", ColumnType.nested(ColumnType.Kind.STRUCT, fields), false), 0);
  }

  /** The part to which these places lead. */
  public FieldLevels at(List<Integer> path) {
    return path.isEmpty() ? this : parts.get(path.get(0)).at(path.subList(1, path.size()));
  }

  private static FieldLevels of(
      Field field, int outerDefinition, int outerRepetition, int firstLeaf) {
    ColumnType type = field.type();
    int definition = outerDefinition + (field.nullable() ? 1 : 0);
    int repeats = type.isNested() && type.kind() != ColumnType.Kind.STRUCT ? 1 : 0;
    List<FieldLevels> parts = new ArrayList<>();
    int endLeaf = type.isNested() ? firstLeaf : firstLeaf + 1;
    for (Field part : type.fields()) {
      parts.add(of(part, definition + repeats, outerRepetition + repeats, endLeaf));
      endLeaf = parts.get(parts.size() - 1).endLeaf;
    }
    return new FieldLevels(field, definition, outerRepetition + repeats, firstLeaf, endLeaf, parts);
  }

  public ColumnType type() {
    return field.type();
  }

  /** Its columns of single values, in order. */
  public List<FieldLevels> leaves() {
    return type().isNested()
        ? parts.stream().flatMap(part -> part.leaves().stream()).toList()
        : List.of(this);
  }

  /** The bits in which a level or an index of up to that size is written. */
  public static int bitsFor(int highest) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(highest);
  }
}
