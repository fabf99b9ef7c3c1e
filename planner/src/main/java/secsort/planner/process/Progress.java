package secsort.planner.process;

import secsort.base.report.Stderr;

/** A progress bar, drawn only when stderr is a terminal. */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 30;
  private static final String CLEAR_LINE = "\r\033[K";

  private final long startNanos = System.nanoTime();
  private final boolean stdoutIsFile;
  private boolean enabled;
  private String shown = "";

  public Progress(boolean enabled, boolean stdoutIsFile) {
    this.stdoutIsFile = stdoutIsFile;
    this.enabled = enabled;
  }

  /** Shows how far the two halves of the job are, each from 0 to 1. */
  public synchronized void show(double mapped, double reduced) {
    if (!enabled) {
      return;
    }
    double done = (Math.min(1, mapped) + Math.min(1, reduced)) / 2;
    int filled = (int) (done * WIDTH);
    String bar =
        "["
            + "#".repeat(filled)
            + ".".repeat(WIDTH - filled)
            + "] "
            + (int) (100 * done)
            + "% "
            + (mapped < 1 ? "reading" : "merging")
            + timeLeft(done);
    if (!bar.equals(shown)) {
      shown = bar;
      Stderr.print(CLEAR_LINE + bar);
    }
  }

  /** Nothing until there is a rate to go by. */
  private String timeLeft(double done) {
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    if (done < 0.02 || seconds < 1) {
      return "";
    }
    long left = (long) Math.ceil(seconds * (1 - done) / done);
    return ", about " + (left < 120 ? left + " s" : left / 60 + " min") + " left";
  }

  /** Wipes the bar, before anything else is printed. */
  public synchronized void wipe() {
    if (!shown.isEmpty()) {
      Stderr.print(CLEAR_LINE);
    }
    shown = "";
  }

  /** Wipes it for good if stdout may reach the terminal, as the result is about to. */
  public void closeIfInTheWay() {
    if (!stdoutIsFile) {
      close();
    }
  }

  /** Wipes it for good. */
  @Override
  public synchronized void close() {
    wipe();
    enabled = false;
  }
}
