package secsort.launcher.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import secsort.core.job.PartFilters;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Stderr;
import secsort.launcher.process.Folders;
import secsort.launcher.process.Workspace;

/** The folder of {@code -o}. The result is built beside it, and takes its place by a rename. */
public final class OutputFolder implements Destination {
  /** The name, within the staging folder, of the folder that is to be published. */
  public static final String RESULT = "result";

  public static final String PART_PREFIX = "part-";
  public static final String SUCCESS = "_SUCCESS";
  private static final String RESULT_FILE = PART_PREFIX + "\\d{5}(\\.gz|\\.zst)?|" + SUCCESS;

  private final Location target;
  private final boolean overwrite;

  /** Hidden, so that a job that reads the parent folder meanwhile passes over it. */
  private final Location staging;

  /** While this is set, the staging folder may hold the only copy of a result. */
  private boolean swapping;

  /** Refuses a folder that must not be written or replaced. */
  public OutputFolder(Location target, boolean overwrite, List<InputFile> inputs)
      throws IOException {
    this.target = target;
    this.overwrite = overwrite;
    this.staging = target.sibling("." + Folders.uniqueName());
    for (InputFile input : inputs) {
      if (target.holds(input.location())) {
        throw refusal(
            "is or holds the input " + Printable.whole(input.name()) + ". Choose another folder.");
      }
    }
    holdsEarlierResult();
  }

  public Location target() {
    return target;
  }

  /** Whether there is something to replace. It fails unless that is allowed. */
  private boolean holdsEarlierResult() throws IOException {
    if (!target.storage().exists(target.path())) {
      return false;
    }
    Map<String, Long> entries = target.storage().list(target.path());
    if (entries == null) {
      throw refusal("exists and is not a folder. Choose another name.");
    }
    if (!overwrite) {
      throw refusal(
          "exists. Choose another folder, or give --overwrite to replace an earlier result.");
    }
    if (!target.storage().isReplaceable(target.path())) {
      throw refusal(
          "is the root of an encryption zone, which would go with it. Choose a folder inside it.");
    }
    for (String entry : entries.keySet()) {
      if (!entry.matches(RESULT_FILE + "|\\.(" + RESULT_FILE + ")\\.crc")) {
        throw refusal(
            "holds "
                + Printable.quoted(entry)
                + ", and --overwrite replaces only an earlier result. Choose another folder.");
      }
    }
    return true;
  }

  private Failure refusal(String reason) {
    return Failure.wrongCall("the output " + Printable.whole(target.path()) + " " + reason);
  }

  /** The folder beside the output in which parts are best written, under {@link #RESULT}. */
  public Location staging() {
    return staging;
  }

  public static String partName(int number, PartFilters filters) {
    return PART_PREFIX
        + Integer.toString(100_000 + number).substring(1)
        + filters.compression().extension();
  }

  /** Makes the staging folder, which goes when the workspace closes. */
  @Override
  public void prepare(Workspace workspace) {
    try {
      workspace.uninterrupted(
          () -> {
            target.storage().makeFolder(staging.path());
            workspace.atEnd(this::unstage);
          });
    } catch (IOException e) {
      throw Failure.cannot("write beside the output " + Printable.whole(target.path()), e);
    }
  }

  private void unstage() throws IOException {
    if (swapping) {
      Stderr.say(
          "kept "
              + Printable.whole(staging.path())
              + ": what the output lacks of the new or the earlier result is there.");
    } else {
      staging.delete();
    }
  }

  /** Publishes the parts, first fetching those that are elsewhere. */
  @Override
  public void deliver(List<Location> parts, Workspace workspace) {
    Location result = staging.child(RESULT);
    try {
      for (Location part : parts) {
        Location staged = result.child(part.name());
        if (!result.holds(part)) {
          staged.fill(part.open());
        }
        target.storage().sync(staged.path());
      }
      workspace.uninterrupted(() -> replaceWith(result));
    } catch (IOException e) {
      throw Failure.cannot("write the output " + Printable.whole(target.path()), e);
    }
  }

  private void replaceWith(Location result) throws IOException {
    Storage storage = target.storage();
    // Asked again, because the job may have run for hours.
    boolean replaces = holdsEarlierResult();
    String earlier = staging.child("earlier").path();
    // Elsewhere a rename may copy file by file, and a marker must never stand beside missing parts.
    boolean atomic = target.isLocal();
    if (atomic) {
      markFinished(result);
    }
    swapping = replaces || !atomic;
    if (replaces) {
      moveAway(earlier, atomic);
      storage.passOnAccess(earlier, result.path());
    }
    storage.rename(result.path(), target.path());
    if (!atomic) {
      markFinished(target);
    }
    swapping = false;
  }

  private void moveAway(String earlier, boolean atomic) throws IOException {
    boolean unmarks = !atomic && target.storage().exists(target.child(SUCCESS).path());
    try {
      if (unmarks) {
        target.child(SUCCESS).delete();
      }
      target.storage().rename(target.path(), earlier);
    } catch (IOException e) {
      swapping = target.storage().exists(earlier);
      if (unmarks && !swapping) {
        markFinished(target);
      }
      throw e;
    }
  }

  private static void markFinished(Location folder) throws IOException {
    folder.child(SUCCESS).fill(InputStream.nullInputStream());
  }
}
