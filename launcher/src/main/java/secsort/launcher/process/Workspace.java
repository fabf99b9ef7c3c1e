package secsort.launcher.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Status;
import secsort.core.report.Stderr;
import secsort.launcher.files.LocalStorage;

/** A job's child processes and temporary files. It removes them at the end, or on a signal. */
public final class Workspace implements AutoCloseable {
  /** A step that may fail. */
  public interface Step {
    void run() throws IOException;
  }

  private final List<Process> children = new ArrayList<>();
  private final Deque<Step> cleanups = new ArrayDeque<>();
  private @Nullable Path scratch;
  private int folders;
  private boolean closed;
  private @Nullable Runnable onSignal;
  private volatile boolean interrupted;

  public Workspace() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::onExit));
  }

  /** A name that no other job has, on any machine. */
  public static String uniqueName() {
    return "secsort-"
        + ProcessHandle.current().pid()
        + "-"
        + Long.toUnsignedString(System.nanoTime() ^ System.currentTimeMillis() << 20, 36);
  }

  /** A new folder that only this user can enter, under TMPDIR. */
  public synchronized Path newFolder() throws IOException {
    requireOpen();
    if (scratch == null) {
      String parent = System.getenv("TMPDIR");
      Path folder =
          Path.of(parent == null || parent.isEmpty() ? "/tmp" : parent)
              .toAbsolutePath()
              .resolve(uniqueName());
      try {
        LocalStorage.makePrivateFolder(folder);
      } catch (IOException e) {
        throw Failure.cannot("create a temporary folder under TMPDIR", e);
      }
      cleanups.addLast(() -> LocalStorage.INSTANCE.delete(folder.toString()));
      scratch = folder;
    }
    return LocalStorage.makePrivateFolder(scratch.resolve(Integer.toString(++folders)));
  }

  /** Starts processes, each one's stdout piped to the next one's stdin. */
  public synchronized List<Process> start(ProcessBuilder... pipeline) throws IOException {
    requireOpen();
    List<Process> started = ProcessBuilder.startPipeline(List.of(pipeline));
    children.addAll(started);
    return started;
  }

  /** Runs a step that a signal must not cut in two. */
  public synchronized void uninterrupted(Step step) throws IOException {
    requireOpen();
    step.run();
  }

  /** Adds a step for the end. They run after the children have stopped, the newest first. */
  public synchronized void atEnd(Step cleanup) {
    cleanups.addFirst(cleanup);
  }

  /** Sets what is done first when a signal arrives. */
  public synchronized void onSignal(Runnable action) {
    onSignal = action;
  }

  private void requireOpen() {
    if (closed) {
      throw new Failure(Status.FAILED, "interrupted.");
    }
  }

  public boolean wasInterrupted() {
    return interrupted;
  }

  /** Stops the processes started so far, and theirs. */
  public synchronized void stopChildren() {
    Processes.stop(children);
    children.clear();
  }

  private synchronized void onExit() {
    if (!closed) {
      interrupted = true;
      if (onSignal != null) {
        onSignal.run();
      }
      Stderr.say("interrupted by a signal; stopping the job and cleaning up.");
      close();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    stopChildren();
    while (!cleanups.isEmpty()) {
      try {
        cleanups.removeFirst().run();
      } catch (IOException e) {
        Stderr.say("warning: could not clean up: " + Printable.whole(e.toString()));
      }
    }
  }
}
