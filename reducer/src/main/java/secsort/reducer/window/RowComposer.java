package secsort.reducer.window;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.FloatRanks;
import secsort.core.cells.IntegerCells;
import secsort.core.job.ShownColumn;
import secsort.core.job.WindowColumn;
import secsort.reducer.output.ResultFormat;

/** Puts a row of the result together from its own cells, its neighbours' and its place. */
final class RowComposer {
  /** Room for a border and a mark, or for a usual number. */
  private static final int BESIDE_CELL = 32;

  private final List<ShownColumn> columns;
  private final int keys;
  private final boolean hasMarks;
  private final Bytes row = new Bytes();
  private final Bytes marks = new Bytes();

  RowComposer(ResultFormat format) {
    this.columns = ShownColumn.of(format.job(), format.columns().value());
    this.keys = format.columns().key().size();
    this.hasMarks = format.marksShownRows();
  }

  /**
   * A neighbour is null at the group's edge, and the {@code origin} is the position of its first
   * row. The result is valid until the next call.
   */
  Bytes compose(
      @Nullable WindowRow before,
      WindowRow own,
      @Nullable WindowRow after,
      @Nullable BigDecimal origin) {
    row.clear();
    marks.clear();
    // Reserved at once, since growing would take three times a long row's memory.
    row.reserve(lengthOf(before, own, after));
    for (int place = 0; place < columns.size(); place++) {
      if (place > 0) {
        row.add(CellText.NEXT_CELL);
      }
      WindowColumn.Kind kind = columns.get(place).kind();
      if (kind == null) {
        addCell(place, own);
        continue;
      }
      switch (kind) {
        case N -> IntegerCells.add(own.number, row);
        case RANK -> IntegerCells.add(own.rank, row);
        case PREV -> addCell(place, before);
        case NEXT -> addCell(place, after);
        case GAP -> addDistance(place, own, before == null ? null : before.position);
        case NEXT_GAP -> addDistance(place, own, after == null ? null : after.position);
        case ELAPSED -> addDistance(place, own, origin);
      }
    }
    if (hasMarks) {
      for (int key = 0; key < keys; key++) {
        markIf(own.rawJsonCells.has(~key), ~key);
      }
      row.add(CellText.NEXT_CELL);
      row.add(marks);
    }
    return row;
  }

  private int lengthOf(@Nullable WindowRow before, WindowRow own, @Nullable WindowRow after) {
    int length = 0;
    for (ShownColumn column : columns) {
      WindowRow source =
          column.kind() == null ? own : column.kind() == WindowColumn.Kind.PREV ? before : after;
      length +=
          BESIDE_CELL
              + (column.cell() < 0 || source == null
                  ? 0
                  : source.cells.end(column.cell()) - source.cells.start(column.cell()));
    }
    return length;
  }

  private void addCell(int place, @Nullable WindowRow source) {
    int cell = columns.get(place).cell();
    if (source == null) {
      row.add(CellText.NULL);
    } else {
      row.add(source.cells.bytes(), source.cells.start(cell), source.cells.end(cell));
      markIf(source.rawJsonCells.has(cell), place);
    }
  }

  private void addDistance(int place, WindowRow own, @Nullable BigDecimal other) {
    BigDecimal distance = SortValues.distance(own.position, other);
    if (distance == null) {
      row.add(CellText.NULL);
    } else if (columns.get(place).field().type().isNumber()) {
      IntegerCells.add(FloatRanks.ofValue(distance.doubleValue(), Long.SIZE), row);
    } else {
      Bytes digits = Bytes.of(distance.stripTrailingZeros().toPlainString());
      CellText.add(digits.array(), 0, digits.length(), row);
      markIf(true, place);
    }
  }

  private void markIf(boolean isBare, int place) {
    if (isBare) {
      IntegerCells.add(place, marks);
    }
  }
}
