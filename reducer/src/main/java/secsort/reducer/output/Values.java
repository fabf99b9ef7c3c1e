package secsort.reducer.output;

import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.job.Job;
import secsort.core.shuffle.Entries;
import secsort.core.shuffle.EntryFormat;

/** Finds the value of one entry after another, as {@link CellText}. */
class Values {
  private final EntryFormat format;
  private final Bytes digits = new Bytes();
  private final Bytes spelled = new Bytes();

  byte[] bytes = {};
  int from;
  int to;

  Values(Job job) {
    this.format = new EntryFormat(job);
  }

  /** Points the fields at the entry's value. */
  void find(Entries entries, int index) {
    long ordinal = entries.ordinal(index);
    if (format.isSpelled(entries, index)) {
      digits.clear();
      format.spell(entries, index, digits);
      spelled.clear();
      CellText.add(digits.array(), 0, digits.length(), spelled);
      bytes = spelled.array();
      from = 0;
      to = spelled.length();
    } else {
      bytes = entries.page(index);
      to = entries.end(index);
      from = format.valueStart(ordinal, bytes, entries.start(index), to);
    }
  }

  /** Prints the entry's value. A canonical number goes straight to the output. */
  void print(Entries entries, int index, CellPrinter printer, Bytes out) {
    if (format.isSpelled(entries, index) && printer.passesNumbers()) {
      format.spell(entries, index, out);
    } else {
      find(entries, index);
      printer.print(bytes, from, to, out);
    }
  }
}
