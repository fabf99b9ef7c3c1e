package secsort.launcher.process;

import secsort.core.report.Stderr;
import secsort.launcher.plan.RunOptions;

/** A progress bar, drawn only when stderr is a terminal. */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 30;
  private static final String CLEAR_LINE = "\r\033[K";

  private boolean enabled;
  private String shown = "";

  public Progress(RunOptions options) {
    // The JVM cannot tell, so the executable's first lines do.
    enabled =
        "yes".equals(System.getenv("SECSORT_TERMINAL")) && !options.quiet() && !options.verbose();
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
            + (mapped < 1 ? "reading" : "merging");
    if (!bar.equals(shown)) {
      shown = bar;
      Stderr.print(CLEAR_LINE + bar);
    }
  }

  /** Wipes the bar for good, before anything else is printed. */
  @Override
  public synchronized void close() {
    if (enabled && !shown.isEmpty()) {
      Stderr.print(CLEAR_LINE);
    }
    enabled = false;
  }
}
