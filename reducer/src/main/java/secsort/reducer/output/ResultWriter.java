package secsort.reducer.output;

import java.io.OutputStream;
import java.util.List;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.job.Job;
import secsort.core.job.OutputOptions;

/** Prints the result in its format, value by value, so that no line is ever held whole. Hot. */
public final class ResultWriter {
  private final BlockWriter out;
  private final boolean keyed;
  private final boolean linePerValue;
  private final FieldPrinter keys;
  private final FieldPrinter values;
  private final Bytes lineStart;
  private final Bytes afterKey;
  private final Bytes betweenValues;
  private final Bytes lineEnd;

  /** If {@code keyed}, each line starts with its shuffle key and a tab. */
  public ResultWriter(Job job, OutputStream out, boolean keyed) {
    OutputOptions options = job.output();
    this.out = new BlockWriter(out, "write the result");
    this.keyed = keyed;
    this.linePerValue = options.format() == OutputOptions.Format.ROWS;
    boolean severalValueColumns = job.value().size() > 1;
    if (options.format() == OutputOptions.Format.JSONL) {
      String openKey = job.key().size() > 1 ? "[\"" : "\"";
      String closeKey = job.key().size() > 1 ? "\"]" : "\"";
      String openValue = severalValueColumns ? "[\"" : "\"";
      String closeValue = severalValueColumns ? "\"]" : "\"";
      keys = FieldPrinter.json();
      values = keys;
      lineStart = Bytes.of("{\"key\":" + openKey);
      afterKey = Bytes.of(closeKey + ",\"values\":[" + openValue);
      betweenValues = Bytes.of(closeValue + "," + openValue);
      lineEnd = Bytes.of(closeValue + "]}\n");
    } else {
      List<String> joins =
          severalValueColumns
              ? List.of(options.join(), options.joinColumns())
              : List.of(options.join());
      keys = FieldPrinter.text("\t", List.of());
      values = linePerValue ? keys : FieldPrinter.text(options.joinColumns(), joins);
      lineStart = Bytes.of("");
      afterKey = Bytes.of("\t");
      betweenValues = Bytes.of(options.join());
      lineEnd = Bytes.of("\n");
    }
  }

  /** Prints a value of the key's group. Both are fields of a shuffle line. */
  public void value(Bytes key, boolean first, byte[] value, int from, int to) {
    Bytes line = out.buffer();
    if (first || linePerValue) {
      startLine(key, first, line);
    } else {
      line.add(betweenValues);
    }
    values.print(value, from, to, line);
    out.flushIfFull();
  }

  private void startLine(Bytes key, boolean first, Bytes line) {
    if (!first) {
      line.add(lineEnd);
    }
    if (keyed) {
      line.add(key);
      line.add('\t');
    }
    line.add(lineStart);
    keys.print(key.array(), 0, key.length(), line);
    line.add(afterKey);
  }

  public void endGroup() {
    out.buffer().add(lineEnd);
  }

  /** Writes what is left, and returns the result's size. */
  public long finish() {
    out.flush();
    return out.written();
  }
}
