package secsort.columns.window;

import static java.util.Objects.requireNonNull;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import secsort.columns.batch.OrderedBatch;
import secsort.columns.cells.CellVector;
import secsort.columns.types.ColumnType;
import secsort.columns.types.Field;

/**
 * A column such as {@code @n}. A new one implements this, and is listed in {@link WindowFunctions}.
 */
public interface WindowFunction {
  /** The type of a count. */
  ColumnType COUNT = ColumnType.integer(64);

  /** What it reads of the rows, beside their places in their groups. */
  enum Input {
    NOTHING,

    /** A column that the user names after a colon. */
    COLUMN,

    /** {@link OrderedBatch#order}, which must then hold numbers or dates. */
    ORDER,

    /** {@link OrderedBatch#peers}. */
    PEERS
  }

  /**
   * What it needs to know of a cell that has no type. The mapper works that out, and sends it in a
   * cell of its own.
   */
  enum Reading {
    /** Null if the cell is missing. */
    PRESENCE,
    /**
     * The number in plain digits, with as many decimals as it was written with; null if it is
     * missing.
     */
    TERM,
    /** Bytes that compare as the cells do; null if the cell is missing. */
    ORDER
  }

  /** Where it may stand. In a summary it gives its cell for a group's last row. */
  enum Scope {
    ROWS,
    ROWS_AND_SUMMARY,
    SUMMARY
  }

  /**
   * Where a loop finds its input.
   *
   * @param cell the place of its column in {@link OrderedBatch#values}, or -1
   * @param type that of its column, or else of {@link OrderedBatch#order}
   * @param reading the place of its {@link Reading}; that of the column if its type makes one
   *     needless
   */
  record Operands(int cell, ColumnType type, int reading) {
    boolean hasOwnReading() {
      return reading != cell;
    }
  }

  /** One thread's loop over the batches, with what it remembers from one to the next. */
  interface Loop {
    /**
     * Appends a cell for each row.
     *
     * @param following null unless the function {@link #looksAhead} and the batch's last group goes
     *     on; then that group's next row is the first of this batch
     */
    void fill(OrderedBatch batch, @Nullable OrderedBatch following, CellVector target);
  }

  /** As it is typed, after an at sign. */
  String name();

  Input input();

  /**
   * Whether a row's cell needs the next row. Under {@code --limit} a mapper then keeps one more.
   */
  default boolean looksAhead() {
    return false;
  }

  /** Null if it only copies cells. */
  default @Nullable Reading reading() {
    return null;
  }

  default Scope scope() {
    return Scope.ROWS;
  }

  /** Refuses a column that it cannot work on. The parameters are those of {@link #field}. */
  default void check(Field source, boolean needsType) {}

  /**
   * Fails if a cell that is about to be written does not fit the type of its {@link #field}. The
   * function names a row's group.
   */
  default void requireFit(CellVector cells, Field source, IntFunction<String> groupOfRow) {}

  /**
   * The result's column.
   *
   * @param source the column that it reads, if its input is one
   * @param needsType whether the output format needs a type for a number
   */
  Field field(@Nullable Field source, boolean needsType);

  Loop newLoop(Operands operands);

  /** The field of a function that gives the cell of another row. */
  static Field neighbour(String name, @Nullable Field source) {
    Field own = requireNonNull(source);
    return derived(name, own, own.orNull().type());
  }

  /** The field of a function of a column, with a name such as sum_price. */
  static Field derived(String name, @Nullable Field source, ColumnType type) {
    String column = requireNonNull(source).name();
    return new Field(column.isEmpty() ? "" : name + "_" + column, type, true);
  }

  /**
   * The field of a distance. Unless it needs a type it is its exact digits, which no type could
   * hold.
   */
  static Field distance(String name, boolean needsType) {
    return new Field(name, needsType ? ColumnType.DOUBLE : ColumnType.STRING, true);
  }
}
