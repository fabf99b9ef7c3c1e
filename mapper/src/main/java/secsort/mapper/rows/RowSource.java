package secsort.mapper.rows;

import java.io.IOException;
import java.util.List;

/** The rows of one split, in one input format. */
public interface RowSource {
  /**
   * Replaces the batch's rows with the next ones, and tells whether there were any. A fault that
   * stops the reading is thrown only after all rows before it have been given.
   */
  boolean next(Batch batch) throws IOException;

  /**
   * Of the names that a row may or may not have, those that some row so far had. An object on the
   * way to one is listed by its path if it was null, and with a dot after that if it was not.
   */
  default List<String> namesFound() {
    return List.of();
  }
}
