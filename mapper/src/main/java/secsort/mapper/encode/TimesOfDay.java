package secsort.mapper.encode;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import secsort.base.bytes.Bytes;
import secsort.base.report.Observations;
import secsort.columns.cells.Ordinals;
import secsort.job.model.InputOptions;
import secsort.job.model.SortColumn;
import secsort.mapper.cells.DateCells;
import secsort.mapper.cells.Infinities;
import secsort.mapper.input.Blanks;
import secsort.mapper.input.OpenSplit;
import secsort.mapper.rows.Batch;
import secsort.mapper.rows.Row;

/** Looks for times of day in a column of dates, among which they cannot be ordered. */
final class TimesOfDay {
  private final TypedColumn column;
  private final ColumnCells cells;
  private final DateCells dates;

  /** What has not been seen yet of dates and times of day. A pattern reads only one of the two. */
  private final Set<Observations.Sign> unseen = EnumSet.noneOf(Observations.Sign.class);

  private final Bytes scratch = new Bytes();

  TimesOfDay(InputOptions input, TypedColumn column, ColumnCells cells, DateCells dates) {
    this.column = column;
    this.cells = cells;
    this.dates = dates;
    if (column.order().type() == SortColumn.Type.DATE && input.dateFormat() == null) {
      Collections.addAll(unseen, Observations.Sign.DATE, Observations.Sign.TIME_OF_DAY);
    }
  }

  /**
   * Notes the first date and the first time of day in the batch's sound rows. Only cells that the
   * quick loop has left can be times.
   */
  void note(
      Batch batch, SortCells read, OpenSplit split, Faults faults, Observations observations) {
    for (int row = 0;
        row < batch.rows()
            && !unseen.isEmpty()
            && (read.unknown() > 0 || unseen.contains(Observations.Sign.DATE));
        row++) {
      if (faults.of(row) != null || read.ordinal(row) == Ordinals.MISSING) {
        continue;
      }
      byte[] bytes = batch.bytes();
      int from = Blanks.skip(bytes, cells.from[row], cells.to[row]);
      Observations.Sign sign =
          dates.isTimeOfDay(bytes, from) ? Observations.Sign.TIME_OF_DAY : Observations.Sign.DATE;
      if (unseen.contains(sign)
          && !Infinities.add(bytes, from, Blanks.drop(bytes, from, cells.to[row]), scratch)) {
        unseen.remove(sign);
        observations.add(
            new Observations.Observation(
                sign,
                column.order().column().toString(),
                split.place(batch.line(row)),
                cells.source.cellOf(new Row(batch, row))));
      }
      scratch.clear();
    }
  }
}
