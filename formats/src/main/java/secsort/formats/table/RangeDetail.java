package secsort.formats.table;

/**
 * What a mapper must know of a range of a typed input, beside its bytes.
 *
 * @param shape its file's, among the {@link TableLayout#shapes}
 * @param serial its place among all of the job's ranges, which are in the input's order
 * @param plan that of its {@link Split}
 */
public record RangeDetail(int shape, int serial, String plan) {
  /** The reverse of {@link #toString}. */
  public static RangeDetail parse(String word) {
    String[] parts = word.split("/", 3);
    return new RangeDetail(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), parts[2]);
  }

  @Override
  public String toString() {
    return shape + "/" + serial + "/" + plan;
  }
}
