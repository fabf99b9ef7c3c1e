package secsort.reducer.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static secsort.core.shuffle.ShuffleLine.FIELD_END;

import java.io.IOException;
import java.io.InputStream;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.bytes.LineWindow;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Status;
import secsort.core.shuffle.FieldOrder;
import secsort.core.shuffle.FieldText;
import secsort.core.shuffle.ShuffleLine;

/** Checks the form and the order of each shuffle line, and hands its run to the merger. Hot. */
public final class ShuffleReader {
  private static final Bytes FAILURE_KEY = Bytes.of(ShuffleLine.FAILURE_KEY);

  /** Longer than any line that a mapper writes. */
  private static final int LONGEST_LINE = 1 << 30;

  private final LineWindow window;
  private final FieldOrder order;
  private final KeyGuard guard;
  private final OrderFaults faults;
  private final Groups groups;
  private final RunMerger merger;
  private final Bytes previousHead = new Bytes();
  private long line;

  public ShuffleReader(
      InputStream in, ShuffleLine format, KeyGuard guard, OrderFaults faults, Groups groups) {
    this.window = new LineWindow(in, LONGEST_LINE);
    this.order = format.entryOrder();
    this.guard = guard;
    this.faults = faults;
    this.groups = groups;
    this.merger = new RunMerger(format, faults, groups);
  }

  public void readAll() throws IOException {
    while (window.hasLine()) {
      int end = window.lineEnd();
      line++;
      if (end > window.position()) {
        read(window.bytes(), window.position(), end);
      }
      window.advance(end);
    }
    endGroup();
  }

  private void read(byte[] bytes, int from, int lineEnd) {
    // Hadoop appends a tab to a line that is all key.
    int to = bytes[lineEnd - 1] == FIELD_END ? lineEnd - 1 : lineEnd;
    int keyEnd = EightBytes.indexOf(bytes, from, to, FIELD_END);
    if (FAILURE_KEY.matches(bytes, from, keyEnd)) {
      throw mapperFailed(text(bytes, from, to));
    }
    int head = keyEnd + 1;
    int tail = EightBytes.indexOf(bytes, head, to, ShuffleLine.NEXT_ENTRY);
    int headEnd = tail < to ? tail - 1 : to;
    if (keyEnd == from
        || (tail < to && bytes[headEnd] != FIELD_END)
        || !order.isWellFormed(bytes, head, headEnd)) {
      throw malformed(text(bytes, from, to));
    }
    boolean tie = false;
    if (groups.isCurrent(bytes, from, keyEnd)) {
      int step =
          order.compareAsSorters(
              previousHead.array(), 0, previousHead.length(), bytes, head, headEnd);
      if (step > 0) {
        throw faults.outOfOrder(
            line, "the values of " + key(bytes, from, keyEnd) + " run backwards");
      }
      tie = step == 0;
    } else {
      String objection = guard.objection(bytes, from, keyEnd);
      if (objection != null) {
        throw faults.outOfOrder(line, key(bytes, from, keyEnd) + " " + objection);
      }
      endGroup();
      groups.start(bytes, from, keyEnd);
    }
    previousHead.set(bytes, head, headEnd);
    merger.add(bytes, head, headEnd, to, line, tie);
  }

  private void endGroup() {
    merger.drain();
    groups.end();
  }

  private static String text(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  private static String key(byte[] bytes, int from, int to) {
    return "key " + Printable.quoted(FieldText.display(bytes, from, to));
  }

  private static Failure mapperFailed(String marker) {
    Status status = Status.FAILED;
    for (Status known : Status.values()) {
      if (marker.endsWith("\t" + known) && known != Status.PEER_LEFT) {
        status = known;
      }
    }
    return new Failure(status, "a mapper failed, so there is no result. Its own message says why.");
  }

  private Failure malformed(String text) {
    return new Failure(
        Status.BAD_DATA,
        "line "
            + line
            + " of the reducer's input, "
            + Printable.quoted(text)
            + ", is no shuffle line"
            + " of this job. Pass the rows through bin/mapper, with the same job options.");
  }
}
