package secsort.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import secsort.core.Failure;
import secsort.core.Printable;

/** The folder of {@code -o}. The result is built beside it, and takes its place by a rename. */
final class OutputFolder {
  /** The name, within the staging folder, of the folder that is to be published. */
  static final String RESULT = "result";

  static final String PART_PREFIX = "part-";
  static final String SUCCESS = "_SUCCESS";
  private static final String RESULT_FILE = PART_PREFIX + "\\d{5}|" + SUCCESS;

  private final Location target;
  private final boolean overwrite;

  /** Hidden, so that a job that reads the parent folder meanwhile passes over it. */
  private final Location staging;

  /** Refuses a folder that must not be written or replaced. */
  OutputFolder(Location target, boolean overwrite, List<Source> inputs) throws IOException {
    this.target = target;
    this.overwrite = overwrite;
    this.staging = target.sibling("." + Workspace.uniqueName());
    for (Source input : inputs) {
      if (target.holds(input.location())) {
        throw refusal(
            "is or holds the input " + Printable.whole(input.name()) + ". Choose another folder.");
      }
    }
    holdsEarlierResult();
  }

  Location target() {
    return target;
  }

  /** Whether there is something to replace. It fails unless that is allowed. */
  private boolean holdsEarlierResult() throws IOException {
    if (!target.storage().exists(target.path())) {
      return false;
    }
    List<String> entries = target.storage().list(target.path());
    if (entries == null) {
      throw refusal("exists and is not a folder. Choose another name.");
    }
    if (!overwrite) {
      throw refusal(
          "exists. Choose another folder, or give --overwrite to replace an earlier result.");
    }
    for (String entry : entries) {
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

  /** Makes the staging folder, which goes when the workspace closes. */
  Location stage(Workspace workspace) {
    try {
      workspace.uninterrupted(
          () -> {
            target.storage().makeFolder(staging.path());
            workspace.atEnd(staging::delete);
          });
    } catch (IOException e) {
      throw Failure.cannot("write beside the output " + Printable.whole(target.path()), e);
    }
    return staging;
  }

  /** Publishes the parts, first fetching those that are elsewhere. */
  void publish(List<Location> parts, Workspace workspace) {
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
    result.child(SUCCESS).fill(InputStream.nullInputStream());
    String earlier = staging.child("earlier").path();
    if (replaces) {
      storage.rename(target.path(), earlier);
    }
    try {
      storage.rename(result.path(), target.path());
    } catch (IOException e) {
      if (replaces) {
        storage.rename(earlier, target.path());
      }
      throw e;
    }
  }
}
