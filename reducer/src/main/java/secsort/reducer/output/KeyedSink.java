package secsort.reducer.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import secsort.core.bytes.BlockWriter;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.report.Report;
import secsort.core.shuffle.Entries;
import secsort.core.shuffle.FieldText;
import secsort.core.shuffle.ShuffleLine;
import secsort.reducer.merge.GroupSink;

/**
 * Puts the shuffle key and a tab before each line that a format prints, so that parts can be merged
 * by it.
 */
final class KeyedSink implements GroupSink {
  private final BlockWriter out;
  private final BlockWriter unkeyed = new BlockWriter(new Prefixer());
  private final GroupSink format;
  private final Bytes prefix = new Bytes();
  private boolean atLineStart = true;

  KeyedSink(ResultFormat plain, BlockWriter out, Report report) {
    this.out = out;
    this.format = plain.sink(unkeyed, report);
  }

  @Override
  public void header(List<String> cells) throws IOException {
    prefix.add(Bytes.of(ShuffleLine.HEADER_KEY + "\t"));
    format.header(cells);
    unkeyed.flush();
  }

  @Override
  public boolean takesTypedCells() {
    return format.takesTypedCells();
  }

  @Override
  public void startGroup(Bytes key, Bytes shuffleKey) throws IOException {
    prefix.clear();
    FieldText.write(shuffleKey.array(), 0, shuffleKey.length(), prefix);
    prefix.add('\t');
    format.startGroup(key, shuffleKey);
  }

  @Override
  public void add(Entries entries, int from, int to) throws IOException {
    format.add(entries, from, to);
  }

  @Override
  public void endGroup() throws IOException {
    format.endGroup();
    unkeyed.flush();
  }

  /** Takes the arrays of a {@link BlockWriter}, which are fit for {@link EightBytes}. */
  private final class Prefixer extends OutputStream {
    @Override
    public void write(int b) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      for (int at = from; at < from + length; ) {
        if (atLineStart) {
          out.add(prefix);
        }
        int end = Math.min(EightBytes.indexOf(bytes, at, from + length, '\n') + 1, from + length);
        out.buffer().add(bytes, at, end);
        atLineStart = bytes[end - 1] == '\n';
        at = end;
      }
    }
  }
}
