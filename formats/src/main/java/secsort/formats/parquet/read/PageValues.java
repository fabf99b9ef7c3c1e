package secsort.formats.parquet.read;

/** The values of one page, as they are stored. */
abstract class PageValues {
  /** Where {@link #nextBytes} leaves a value, in an array that is fit for {@link EightBytes}. */
  byte[] bytes = {};

  int from;
  int to;

  /** The next value of 32 or 64 bits, with its sign; a float's bits; 0 or 1 for a boolean. */
  abstract long nextNumber();

  /** Reads the next so many numbers into the array, from that index on. */
  void nextNumbers(long[] target, int at, int count) {
    for (int i = 0; i < count; i++) {
      target[at + i] = nextNumber();
    }
  }

  abstract void nextBytes();
}
