package secsort.sorter;

import java.util.concurrent.CompletableFuture;

/**
 * The borders with which buffers start. They come from the first block of one buffer, and all use
 * them.
 */
public final class FirstBorders {
  /** A key with a smaller share of the rows is divided later, if it must be. */
  private static final double HOT_KEY = 1.0 / 12;

  private final CompletableFuture<Borders> borders;
  private final long expectedBytes;
  private final int leastRanges;
  private final boolean mayChoose;

  /** For about so many bytes of rows. Whichever buffer first has a block chooses. */
  public FirstBorders(long expectedBytes, int leastRanges) {
    this(new CompletableFuture<>(), expectedBytes, leastRanges, true);
  }

  private FirstBorders(
      CompletableFuture<Borders> borders, long expectedBytes, int leastRanges, boolean mayChoose) {
    this.borders = borders;
    this.expectedBytes = expectedBytes;
    this.leastRanges = leastRanges;
    this.mayChoose = mayChoose;
  }

  /** Those that are settled already. */
  static FirstBorders of(Borders settled) {
    return new FirstBorders(CompletableFuture.completedFuture(settled), 0, 1, false);
  }

  /**
   * For a buffer that is to wait for another's choice, so that the borders are the same in every
   * run.
   */
  public FirstBorders follower() {
    return new FirstBorders(borders, expectedBytes, leastRanges, false);
  }

  /** Lets the followers go on, if the buffer that was to choose has had no row. */
  public void release() {
    borders.complete(Borders.NONE);
  }

  /** The stage {@code isAll} if no row follows it. */
  Borders choose(Stage stage, boolean isAll, SorterSizes sizes) {
    if (mayChoose && !borders.isDone()) {
      int ranges = sizes.rangesFor(isAll ? stage.length() : expectedBytes, leastRanges);
      Sample sample = new Sample(ranges, stage.length(), false);
      if (ranges > 1) {
        stage.sample(sample);
      }
      borders.complete(sample.borders(HOT_KEY));
    }
    return borders.join();
  }
}
