package secsort.reducer.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.cells.JsonSpelling;
import secsort.core.disk.ColumnSpool;
import secsort.core.job.ResultColumns;
import secsort.core.shuffle.Entries;
import secsort.core.types.Field;
import secsort.reducer.merge.GroupSink;
import secsort.reducer.merge.SplitCells;

/**
 * {@code --format objects}: a JSON object with the columns' names for each row or, under {@code
 * --collect}, for each group.
 */
final class ObjectsSink implements GroupSink {
  /**
   * A group's later lists wait for the first. So many of their bytes stay in memory, and as many
   * again on their way.
   */
  private static final int IN_MEMORY = 1 << 20;

  static final long BYTES_FOR_LISTS = 3L * IN_MEMORY;

  private final BlockWriter out;
  private final RowCells row;
  private final List<Field> fields = new ArrayList<>();
  private final Bytes[] labels;
  private final int keys;
  private final boolean showsKey;
  private final boolean collects;
  private final boolean splicesLine;
  private final SplitCells key;
  private final JsonSpelling json = new JsonSpelling(Integer.MAX_VALUE);
  private final JsonText jsonText = new JsonText();
  private final Bytes[] lists;
  private final ColumnSpool waiting;
  private boolean atFirst;

  private ObjectsSink(ResultFormat format, BlockWriter out) {
    ResultColumns columns = format.columns();
    this.out = out;
    this.row = new RowCells(format);
    fields.addAll(columns.key());
    fields.addAll(columns.value());
    this.labels =
        fields.stream().map(field -> JsonSpelling.label(field.name())).toArray(Bytes[]::new);
    this.keys = columns.key().size();
    this.showsKey = columns.showsKey(format.job());
    this.collects = format.job().output().collect();
    this.splicesLine = columns.fromJson() && columns.wholeRows() != null;
    this.key = new SplitCells(keys);
    this.lists = new Bytes[collects ? columns.value().size() : 0];
    Arrays.setAll(lists, column -> column == 0 ? out.buffer() : new Bytes());
    this.waiting = new ColumnSpool(lists.length, IN_MEMORY);
  }

  /** Its type keeps the JVM from loading this class for another format. */
  static GroupSink of(ResultFormat format, BlockWriter out) {
    return new ObjectsSink(format, out);
  }

  @Override
  public boolean takesTypedCells() {
    return true;
  }

  @Override
  public void startGroup(Bytes cells, Bytes shuffleKey) {
    key.split(cells.array(), 0, cells.length());
    atFirst = true;
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    for (int i = from; i < to; i++) {
      SplitCells cells = row.read(entries, i);
      if (collects) {
        addToLists(cells);
      } else if (splicesLine) {
        addLine(cells);
      } else {
        addRow(cells);
      }
      atFirst = false;
    }
  }

  private void print(int place, SplitCells cells, int cell, Bytes target) {
    if (row.isBare(place)) {
      target.add(jsonText.of(cells.bytes(), cells.start(cell), cells.end(cell)));
    } else {
      json.add(fields.get(place).type(), cells.bytes(), cells.start(cell), cells.end(cell), target);
    }
  }

  private void startObject() {
    out.buffer().add('{');
    for (int i = 0; showsKey && i < keys; i++) {
      out.buffer().add(labels[i]);
      print(i, key, i, out.buffer());
      out.buffer().add(',');
    }
  }

  private void addRow(SplitCells cells) {
    startObject();
    for (int place = keys; place < labels.length; place++) {
      out.buffer().add(labels[place]);
      print(place, cells, place - keys, out.buffer());
      out.buffer().add(place + 1 < labels.length ? ',' : '}');
    }
    out.buffer().add('\n');
  }

  /** The line's own fields, and then the partition columns that it lacks. */
  private void addLine(SplitCells cells) throws IOException {
    Bytes object = jsonText.of(cells.bytes(), cells.start(0), cells.end(0));
    object.setLength(object.length() - 1);
    out.add(object);
    boolean isEmpty = object.length() == 1;
    for (int place = keys + 1; place < labels.length; place++) {
      if (!jsonText.hasField(labels[place])) {
        out.buffer().repeat(',', isEmpty ? 0 : 1);
        out.buffer().add(labels[place]);
        print(place, cells, place - keys, out.buffer());
        isEmpty = false;
      }
    }
    out.buffer().add('}');
    out.buffer().add('\n');
  }

  private void addToLists(SplitCells cells) {
    if (atFirst) {
      startObject();
    }
    for (int column = 0; column < lists.length; column++) {
      Bytes list = lists[column];
      if (atFirst) {
        list.add(labels[keys + column]);
      }
      list.add(atFirst ? '[' : ',');
      print(keys + column, cells, column, list);
      if (column > 0 && list.length() > IN_MEMORY / lists.length) {
        waiting.add(column, list);
        lists[column] = new Bytes();
      }
    }
  }

  @Override
  public void endGroup() throws IOException {
    for (int column = 0; column < lists.length; column++) {
      if (column > 0) {
        waiting.copy(column, out.buffer());
        out.add(lists[column]);
        lists[column].clear();
      }
      out.buffer().add(']');
      out.buffer().add(column + 1 < lists.length ? ',' : '}');
    }
    out.buffer().repeat('\n', collects ? 1 : 0);
    waiting.clear();
  }
}
