package secsort.planner.tables;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import secsort.columns.types.ColumnType;
import secsort.columns.types.Field;
import secsort.columns.types.Widening;
import secsort.job.model.TableLayout;
import secsort.mapper.encode.BoundColumns;

/**
 * Gives each {@code A|B} of a typed input, and its parts, the one type that holds all their cells.
 */
final class TableSources {
  private TableSources() {}

  /** All of the union's sources. The function gives one that has no parts. */
  static List<TableLayout.Source> of(SchemaUnion union, IntFunction<TableLayout.Source> single) {
    Map<Integer, TableLayout.Source> sources = new TreeMap<>();
    for (int source = 0; source < union.size(); source++) {
      List<Integer> places = union.parts(source);
      if (places.isEmpty()) {
        sources.computeIfAbsent(source, single::apply);
        continue;
      }
      List<TableLayout.Source> parts = places.stream().map(single::apply).toList();
      Field common = commonField(union.name(source), parts);
      sources.put(source, new TableLayout.Source(TableLayout.Origin.FIRST_OF, common, -1, places));
      for (int i = 0; i < parts.size(); i++) {
        TableLayout.Source part = parts.get(i);
        sources.put(
            places.get(i),
            new TableLayout.Source(
                part.origin(), part.field().withType(common.type()), part.declared(), List.of()));
      }
    }
    return List.copyOf(sources.values());
  }

  private static Field commonField(String name, List<TableLayout.Source> parts) {
    boolean isConverted = parts.stream().anyMatch(TableLayout.Source::isConverted);
    Field common = parts.get(0).field();
    for (TableLayout.Source part : parts) {
      ColumnType type = part.field().type();
      Field wider = Widening.of(common, part.field());
      // A reader can widen a column, but --type gives exactly its type.
      if (wider == null
          || (isConverted && !common.type().describe().equals(type.describe()))
          || (isConverted && common.type().scale() != type.scale())) {
        throw BoundColumns.partsDiffer(name, common.type().describe(), type.describe());
      }
      common = wider;
    }
    return common.orNull();
  }
}
