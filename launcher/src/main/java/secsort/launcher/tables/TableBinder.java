package secsort.launcher.tables;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Column;
import secsort.core.job.DeclaredType;
import secsort.core.job.Job;
import secsort.core.job.NameHints;
import secsort.core.job.OutputOptions;
import secsort.core.job.ResultColumns;
import secsort.core.job.SortColumn;
import secsort.core.job.TableFormat;
import secsort.core.job.TableLayout;
import secsort.core.job.WholeRows;
import secsort.core.job.WindowInput;
import secsort.core.report.Failure;
import secsort.core.report.Place;
import secsort.core.report.Printable;
import secsort.core.report.Status;
import secsort.core.types.ColumnType;
import secsort.core.types.Field;
import secsort.core.types.FieldIndex;
import secsort.mapper.encode.Columns;
import secsort.mapper.layout.DefaultSort;

/**
 * Binds a job to typed files. The first one settles what the job's words mean: a column's number,
 * and whether a name is a column's own.
 */
final class TableBinder {
  private final Job job;
  private final FileSchema first;
  private final Place firstPlace;
  private final SchemaUnion union = new SchemaUnion();
  private final List<String> folders;
  private final List<Integer> key = new ArrayList<>();
  private final List<Integer> sort = new ArrayList<>();

  /**
   * By ordinary or hidden column of the value: its source, or -1 for {@code @all}, and the name
   * that the job gives it.
   */
  private final List<Integer> value = new ArrayList<>();

  private final List<String> aliases = new ArrayList<>();
  private final Map<Integer, ColumnType> declared = new HashMap<>();

  /**
   * One spelling of each name that the first file lacks, so that a partition column is one however
   * the job spells it.
   */
  private final Map<String, String> spellings = new HashMap<>();

  private @Nullable FileSchema last;
  private List<TableLayout.Stored> lastShape = List.of();

  /** The {@code folders} are the partition columns of {@code @all}. */
  TableBinder(Job unbound, List<Field> firstFields, Place firstPlace, List<String> folders) {
    FileSchema schema = new FileSchema(firstFields);
    this.job = unbound.under(name -> schema.find(name) != null);
    this.first = schema;
    this.firstPlace = firstPlace;
    this.folders = folders.stream().filter(name -> first.find(name) == null).toList();
    this.folders.forEach(name -> spellings.put(FieldIndex.fold(name), name));
    if (job.output().format() == OutputOptions.Format.RAW) {
      throw Failure.wrongCall(
          "a typed file has no lines for --format raw to print. Give --format parquet, or --value"
              + " @all with another format.");
    }
    job.keyColumns()
        .forEach(
            column ->
                key.add(
                    want(
                        isOwn(column)
                            ? column
                            : new Column(column.number(), Column.withoutType(column.name())))));
    job.sort().forEach(step -> sort.add(want(step.column())));
    for (Column column : job.valueColumns().ordinary()) {
      value.add(
          isOwn(column) || !column.name().equals(Column.ALL)
              ? want(isOwn(column) ? column : column.withoutAlias())
              : -1);
      aliases.add(isOwn(column) ? "" : column.alias());
    }
    for (Column column : job.valueColumns().hidden()) {
      value.add(want(column));
      aliases.add("");
    }
    job.input().types().forEach(type -> declared.put(want(type.column()), type.type()));
    if (!job.sortGiven() && job.goesByNames() && (firstFields.size() > 2 || isInKey(sort.get(0)))) {
      throw DefaultSort.refusal(firstPlace, first.names());
    }
  }

  /** The job may spell the key's column otherwise than the files do. */
  private boolean isInKey(int source) {
    return IntStream.range(0, key.size())
        .anyMatch(part -> !isCut(part) && storedName(key.get(part)).equals(storedName(source)));
  }

  /**
   * Whether that sort column's type decides the order. One of the key is the same in all of a
   * group.
   */
  private boolean hasOwnOrder(int step) {
    return !job.sort().get(step).typeGiven() && !isInKey(sort.get(step));
  }

  /** Whether that column of the key has only the period of its dates. */
  private boolean isCut(int part) {
    return job.key().get(part).period() != null && !isOwn(job.key().get(part).column());
  }

  private String storedName(int source) {
    FileSchema.Found found = first.find(union.name(source));
    Field field = found != null ? found.field() : union.field(source);
    return field != null ? field.name() : union.name(source);
  }

  private boolean isOwn(Column column) {
    return column.isNamed() && first.find(column.name()) != null;
  }

  private int want(Column column) {
    if (column.isNamed()) {
      FileSchema.Found found = first.find(column.name());
      if (found == null && column.name().equals(Column.ALL)) {
        throw Columns.misplacedAll();
      }
      return union.want(
          found != null
              ? column.name()
              : spellings.computeIfAbsent(FieldIndex.fold(column.name()), unused -> column.name()));
    }
    List<String> names = Stream.concat(first.names().stream(), folders.stream()).toList();
    if (column.number() > names.size()) {
      throw noSuchColumn(column.toString(), "");
    }
    return union.want(names.get(column.number() - 1));
  }

  private Failure noSuchColumn(String shown, String hint) {
    if (first.names().isEmpty()) {
      return new Failure(
          Status.WRONG_CALL,
          firstPlace,
          "there is no column " + shown + ", nor any other. Leave this file out.");
    }
    return new Failure(
        Status.WRONG_CALL,
        firstPlace,
        "there is no column "
            + shown
            + ". The columns are "
            + Printable.names(Stream.concat(first.names().stream(), folders.stream()).toList())
            + ". Use one of these, or STRUCT.FIELD inside a struct."
            + hint);
  }

  /** Takes the next file's fields. The caller adds the file's name to its failures. */
  List<TableLayout.Stored> add(List<Field> fields, String file) {
    if (last == null || !last.fields().equals(fields)) {
      last = new FileSchema(fields);
      if (value.contains(-1)) {
        union.wantAll(last);
      }
      lastShape = union.add(last, file);
      for (TableLayout.Stored column : lastShape) {
        int step = sort.indexOf(column.source());
        if (step >= 0 && hasOwnOrder(step)) {
          ColumnRoles.requireKnownOrder(column.field(), job.sort().get(step));
        }
      }
    }
    return lastShape;
  }

  /**
   * Call it once, after all files. {@code anyFolder} has the partition columns of their whole
   * paths. If {@code isLogged}, their schema is a table's, which has its partition columns too.
   */
  TableLayout layout(
      TableFormat format,
      List<List<TableLayout.Stored>> shapes,
      Predicate<String> anyFolder,
      boolean isLogged) {
    union.requireAllToFit();
    List<Integer> all = new ArrayList<>(union.wholeRow());
    all.removeIf(source -> isLogged && job.output().isInPath(union.name(source)));
    FieldIndex stored =
        new FieldIndex(all.stream().map(source -> Field.text(union.name(source))).toList());
    if (value.contains(-1)) {
      folders.stream()
          .filter(name -> stored.find(name) == FieldIndex.ABSENT && !job.output().isInPath(name))
          .forEach(name -> all.add(union.want(name)));
    }
    if (job.output().collect()) {
      all.removeIf(this::isInKey);
    }
    List<Integer> values =
        value.stream().flatMap(source -> source < 0 ? all.stream() : Stream.of(source)).toList();
    List<TableLayout.Source> sources =
        IntStream.range(0, union.size()).mapToObj(source -> sourceOf(source, anyFolder)).toList();
    List<Integer> inByteOrder =
        IntStream.range(0, sort.size())
            .filter(this::hasOwnOrder)
            .filter(step -> sources.get(sort.get(step)).origin() == TableLayout.Origin.COLUMN)
            .filter(step -> sources.get(sort.get(step)).field().type().isOwnSpelling())
            .boxed()
            .toList();
    TableLayout table = new TableLayout(format, sources, key, sort, values, inByteOrder, shapes);
    ColumnRoles.check(job, table);
    return table;
  }

  private TableLayout.Source sourceOf(int source, Predicate<String> anyFolder) {
    String name = union.name(source);
    Field field = union.field(source);
    if (declared.containsKey(source) && (field != null || Column.isBuiltIn(name))) {
      throw Failure.wrongCall(
          "--type is for text and for partition folders, and "
              + Printable.quoted(name)
              + " has a type of its own. To order it otherwise, write COL:TYPE in --sort or"
              + " --key.");
    }
    if (field != null) {
      return new TableLayout.Source(TableLayout.Origin.COLUMN, field);
    }
    if (name.equals(Column.ROW)) {
      return new TableLayout.Source(
          TableLayout.Origin.ROW_NUMBER,
          new Field(name, requireNonNull(DeclaredType.named("bigint")), false));
    }
    if (name.equals(Column.FILE)) {
      return new TableLayout.Source(TableLayout.Origin.FILE_NAME, Field.text("file"));
    }
    if (!anyFolder.test(name) || !Column.withoutType(name).equals(name)) {
      throw noSuchColumn(Printable.quoted(name), NameHints.of(name));
    }
    return new TableLayout.Source(
        TableLayout.Origin.FOLDER,
        new Field(name, declared.getOrDefault(source, ColumnType.STRING), true));
  }

  /**
   * The job, with each sort column that has no order of the user's in its own. A partition column
   * of text has none.
   */
  Job job(TableLayout table) {
    List<SortColumn> order = new ArrayList<>();
    for (SortColumn step : job.sort()) {
      TableLayout.Source source = table.sources().get(sort.get(order.size()));
      boolean isBytes =
          !step.typeGiven()
              && !source.field().type().isStoredAsInteger()
              && source.origin() != TableLayout.Origin.FOLDER;
      order.add(
          isBytes
              ? new SortColumn(step.column(), SortColumn.Type.TEXT, step.descending(), true)
              : step);
    }
    return job.onTable(order);
  }

  ResultColumns result(TableLayout table) {
    List<Field> keyFields = new ArrayList<>();
    for (int source : key) {
      Field field = table.sources().get(source).field();
      keyFields.add(isCut(keyFields.size()) ? Field.text(field.name()) : field.apart());
    }
    List<Field> valueFields = new ArrayList<>();
    int wholeWidth =
        table.value().size() - (int) value.stream().filter(source -> source >= 0).count();
    for (int item = 0; item < value.size(); item++) {
      int count = value.get(item) >= 0 ? 1 : wholeWidth / Collections.frequency(value, -1);
      for (int i = 0; i < count; i++) {
        Field field = table.sources().get(table.value().get(valueFields.size())).field();
        field = value.get(item) >= 0 ? field.apart() : field;
        valueFields.add(aliases.get(item).isEmpty() ? field : field.named(aliases.get(item)));
      }
    }
    boolean isWhole = value.contains(-1);
    TableLayout.Source order = table.sources().get(sort.get(0));
    ResultColumns result =
        new ResultColumns(
            keyFields,
            valueFields,
            List.of(),
            isWhole ? new WholeRows(List.of(), List.of()) : null,
            true,
            false,
            new WindowInput(
                order.origin() == TableLayout.Origin.ROW_NUMBER ? null : order.field().type(),
                job.ownNames()));
    return job.output().format() == OutputOptions.Format.CSV
        ? result.withHeader(result.names(job))
        : result;
  }

  String nameOf(int source) {
    return union.name(source);
  }

  String fileOf(int source) {
    return union.fileOf(source);
  }
}
