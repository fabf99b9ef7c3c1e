package secsort.mapper.encode;

import secsort.base.bytes.ByteStringList;
import secsort.base.bytes.Bytes;
import secsort.shuffle.format.EntryFormat;

/**
 * The job's columns for one batch of rows, whatever format they came in. The source settles what a
 * cell means: its blanks, its Unicode form, and whether it is missing.
 */
public interface ColumnSource {
  /** A column of the key or of the value. */
  interface Cells {
    /** Appends the row's cell as {@link CellText}; in a typed key, after its hidden one. */
    void addTo(Bytes text, int row);

    /** Appends the cell of each of those rows, as a string of its own. */
    default void addEach(int[] rows, int count, ByteStringList target) {
      for (int i = 0; i < count; i++) {
        addTo(target.bytes(), rows[i]);
        target.finish();
      }
    }
  }

  /** A sort column. */
  interface Order {
    /** Adds the row's cell to the entry that is being written. */
    void addTo(EntryFormat format, int row);
  }

  /** A sort column of numbers, which may need no more than their ordinals. */
  interface Numbers extends Order {
    /**
     * Whether the cell of each of those rows is an exact or a wide whole number, in its canonical
     * spelling.
     */
    boolean isCanonical(int[] rows, int count);

    /** The {@link Ordinals ordinal} of any cell, be it missing. */
    long ordinal(int row);

    /** Whether any such cell of the batch is wide. */
    boolean hasWide();

    /** Appends what a lone such cell has for a tail, by {@link EntryFormat#addCanonicalTail}. */
    void addCanonicalTail(EntryFormat format, int row, Bytes tail);
  }

  /** How many of the batch's rows go into the result. */
  int size();

  /** Those rows, in the array's first {@link #size} places. */
  int[] rows();

  Cells[] key();

  Order[] sort();

  Cells[] value();
}
