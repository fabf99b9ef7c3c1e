package secsort.columns.window;

import static java.util.Objects.requireNonNull;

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

  /**
   * The result's column.
   *
   * @param source the column that it reads, if its input is one
   * @param needsType whether the output format needs a type for a number
   */
  Field field(@Nullable Field source, boolean needsType);

  /**
   * A new loop.
   *
   * @param source the place of its column in {@link OrderedBatch#values}, or -1
   * @param inputType the type of that column, or else of {@link OrderedBatch#order}
   */
  Loop newLoop(int source, ColumnType inputType);

  /** The field of a function that gives the cell of another row. */
  static Field neighbour(String name, @Nullable Field source) {
    Field own = requireNonNull(source);
    return own.orNull().named(own.name().isEmpty() ? "" : name + "_" + own.name());
  }

  /**
   * The field of a distance. Unless it needs a type it is its exact digits, which no type could
   * hold.
   */
  static Field distance(String name, boolean needsType) {
    return new Field(name, needsType ? ColumnType.DOUBLE : ColumnType.STRING, true);
  }
}
