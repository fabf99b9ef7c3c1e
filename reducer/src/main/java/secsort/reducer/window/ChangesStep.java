package secsort.reducer.window;

import java.io.IOException;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.FloatRanks;
import secsort.core.cells.IntegerCells;
import secsort.core.job.Job;
import secsort.core.job.ResultColumns;
import secsort.core.job.ValueColumns;
import secsort.core.report.Count;
import secsort.core.report.Report;
import secsort.core.shuffle.Entries;
import secsort.core.types.ColumnType;
import secsort.reducer.merge.SplitCells;
import secsort.reducer.output.RowCells;

/** {@code --changes}: keeps the first row of each run that is equal in some cells. */
final class ChangesStep implements Step {
  private final RowCells row;
  private final int[] places;
  private final boolean[] isFloat;
  private final Step next;
  private final Report report;

  /** Empty before a group's first row, since a border follows each cell. */
  private Bytes last = new Bytes();

  private Bytes current = new Bytes();

  ChangesStep(Job job, ResultColumns columns, Step next, Report report) {
    ValueColumns value = job.valueColumns();
    this.row = RowCells.ofStored(job, columns);
    this.places =
        job.windows().changes().stream()
            .mapToInt(column -> value.placeOf(column, columns.value().size()))
            .toArray();
    this.isFloat = new boolean[places.length];
    for (int i = 0; i < places.length; i++) {
      isFloat[i] = columns.value().get(places[i]).type().kind() == ColumnType.Kind.FLOAT;
    }
    this.next = next;
    this.report = report;
  }

  @Override
  public void start(Bytes key) throws IOException {
    last.clear();
    next.start(key);
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    int end = from;
    for (int i = from; i < to; i++) {
      read(row.read(entries, i));
      if (!last.matches(current.array(), 0, current.length())) {
        entries.move(i, end++);
        Bytes spare = last;
        last = current;
        current = spare;
      }
      current.clear();
    }
    report.add(Count.ROWS_UNCHANGED, (long) to - end);
    next.add(entries, from, end);
  }

  private void read(SplitCells cells) {
    for (int i = 0; i < places.length; i++) {
      int start = cells.start(places[i]);
      if (isFloat[i]
          && !cells.isNull(places[i])
          && IntegerCells.toLong(cells.bytes(), start) == FloatRanks.NEGATIVE_ZERO) {
        IntegerCells.add(0, current);
      } else {
        current.add(cells.bytes(), start, cells.end(places[i]));
      }
      current.add(row.rawJsonCells().has(places[i]) ? 1 : 0);
      current.add(CellText.NEXT_CELL);
    }
  }

  @Override
  public void end() throws IOException {
    next.end();
  }
}
