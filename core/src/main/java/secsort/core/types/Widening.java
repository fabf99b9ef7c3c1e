package secsort.core.types;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The type that holds the cells of two others without loss, for a column that has changed between
 * files.
 */
public final class Widening {
  private Widening() {}

  /** It has the first one's name. Null if there is none. */
  public static @Nullable Field of(Field one, Field other) {
    ColumnType type = of(one.type(), other.type());
    return type == null ? null : new Field(one.name(), type, one.nullable() || other.nullable());
  }

  private static @Nullable ColumnType of(ColumnType one, ColumnType other) {
    if (other.kind() == ColumnType.Kind.NULL || one.equals(other)) {
      return one;
    }
    if (one.kind() == ColumnType.Kind.NULL) {
      return other;
    }
    if (one.isInteger() && other.isInteger()) {
      return ofIntegers(one, other);
    }
    if (one.kind() != other.kind() || !one.annotation().equals(other.annotation())) {
      return null;
    }
    return switch (one.kind()) {
      case FLOAT -> one.precision() > other.precision() ? one : other;
      case DECIMAL -> ofDecimals(one, other);
      case TIME, UTC_TIME, TIMESTAMP, UTC_TIMESTAMP ->
          one.scale() > other.scale() || one.storage() == ColumnType.Storage.INT96 ? one : other;
      case LIST, MAP -> ofCollections(one, other);
      case STRUCT -> ofStructs(one, other);
      default -> null;
    };
  }

  private static @Nullable ColumnType ofIntegers(ColumnType one, ColumnType other) {
    if (isUnsigned(one) == isUnsigned(other)) {
      return one.precision() >= other.precision() ? one : other;
    }
    int bits = Math.max(signedBits(one), signedBits(other));
    return bits > Long.SIZE
        ? null
        : ColumnType.of(
            ColumnType.Kind.SIGNED,
            bits > Integer.SIZE ? ColumnType.Storage.INT64 : ColumnType.Storage.INT32,
            bits,
            0);
  }

  private static boolean isUnsigned(ColumnType type) {
    return type.kind() == ColumnType.Kind.UNSIGNED;
  }

  private static int signedBits(ColumnType type) {
    return isUnsigned(type) ? 2 * type.precision() : type.precision();
  }

  private static @Nullable ColumnType ofDecimals(ColumnType one, ColumnType other) {
    int scale = Math.max(one.scale(), other.scale());
    int precision =
        scale + Math.max(one.precision() - one.scale(), other.precision() - other.scale());
    for (ColumnType given : List.of(one, other)) {
      if (given.precision() == precision && given.scale() == scale) {
        return given;
      }
    }
    return precision > ColumnType.MOST_DIGITS ? null : ColumnType.decimal(precision, scale);
  }

  private static @Nullable ColumnType ofCollections(ColumnType one, ColumnType other) {
    Field element = of(one.fields().get(0), other.fields().get(0));
    return element == null ? null : ColumnType.nested(one.kind(), List.of(element));
  }

  private static @Nullable ColumnType ofStructs(ColumnType one, ColumnType other) {
    int[] places = FieldIndex.match(one.fields(), other.fields());
    BitSet taken = new BitSet();
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < places.length; i++) {
      Field own = one.fields().get(i);
      Field field = places[i] < 0 ? own.orNull() : of(own, other.fields().get(places[i]));
      if (field == null) {
        return null;
      }
      fields.add(field);
      if (places[i] >= 0) {
        taken.set(places[i]);
      }
    }
    for (int i = taken.nextClearBit(0); i < other.fields().size(); i = taken.nextClearBit(i + 1)) {
      fields.add(other.fields().get(i).orNull());
    }
    return new ColumnType(one.kind(), one.storage(), 0, 0, 0, one.annotation(), fields);
  }
}
