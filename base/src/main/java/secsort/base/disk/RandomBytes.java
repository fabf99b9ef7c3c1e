package secsort.base.disk;

/** Bytes that can be read at any place. */
public interface RandomBytes {
  long length();

  /** Copies so many of them, which must be there, into the array. */
  void read(long position, byte[] target, int from, int count);
}
