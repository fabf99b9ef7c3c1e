package secsort.planner.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secsort.base.report.Failure;
import secsort.base.report.Printable;
import secsort.base.report.ReadLimits;
import secsort.base.report.Status;
import secsort.base.report.Stderr;
import secsort.job.model.PartFilters;
import secsort.mapper.input.Codec;
import secsort.mapper.input.MapperMemory;
import secsort.mapper.input.OpenSplit;
import secsort.planner.process.Folders;
import secsort.planner.process.Workspace;

/** The folder of {@code -o}. The result is built beside it, and takes its place by a rename. */
public final class OutputFolder implements Destination {
  /** The name, within the staging folder, of the folder that is to be published. */
  public static final String RESULT = "result";

  public static final String SUCCESS = "_SUCCESS";
  private static final String STEM = PartFilters.PART_PREFIX + "\\d{5}";
  private static final String EXTENSION = "(\\.gz|\\.zst|\\.parquet)?";
  private static final String PART = STEM + EXTENSION;
  private static final String PARTITIONED_PART = STEM + "(-\\d+)?" + EXTENSION;

  private final Location target;
  private final boolean overwrite;

  /** Hidden, so that a job that reads the parent folder meanwhile passes over it. */
  private final Location staging;

  private final FolderSwap swap;
  private final boolean existed;

  /** The paths of the new result's folders; null until it is being published. */
  private @Nullable Set<String> newFolders;

  private boolean hadPartitions;
  private long partitionsRemoved;

  /** Refuses a folder that must not be written or replaced. */
  public OutputFolder(Location target, boolean overwrite, List<InputFile> inputs)
      throws IOException {
    this.target = target;
    this.overwrite = overwrite;
    this.staging = target.sibling("." + Folders.uniqueName());
    this.swap = new FolderSwap(target, staging);
    if (!target.isLocal() && target.path().contains("${")) {
      throw refusal("has ${ in it, which Hadoop takes for a variable. Choose another name.");
    }
    for (InputFile input : inputs) {
      if (target.holds(input.location())) {
        throw refusal(
            "is or holds the input "
                + Printable.escaped(input.name())
                + ". Choose another folder.");
      }
    }
    this.existed = existsAndMayGo();
  }

  private boolean existsAndMayGo() throws IOException {
    try {
      return holdsEarlierResult();
    } catch (NoSuchFileException e) {
      // Another job is replacing it.
      return true;
    }
  }

  @Override
  public boolean merges(int parts) {
    return false;
  }

  @Override
  public Location stagedResult() {
    return staging.child(RESULT);
  }

  @Override
  public Location target() {
    return target;
  }

  /** Whether there is something to replace. It fails unless that is allowed. */
  private boolean holdsEarlierResult() throws IOException {
    if (!target.storage().exists(target.path())) {
      return false;
    }
    Map<String, Long> entries = target.storage().list(List.of(target.path())).get(0);
    if (entries == null && !target.storage().exists(target.path())) {
      return false;
    }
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
    partitionsRemoved = 0;
    PartTree.walkFolders(target, this::inspect);
    // Other programs fill a table partition by partition, and may name their files as we do.
    if (entries.keySet().stream().anyMatch(PartTree::isPartition)
        && !entries.containsKey(SUCCESS)) {
      throw refusal(
          "holds partitions but no "
              + SUCCESS
              + ", and --overwrite replaces only an earlier result. Choose another folder.");
    }
    return true;
  }

  private void inspect(Location folder, String path, Map<String, Long> entries) {
    requireOnlyResult(folder, path, entries);
    if (!path.isEmpty()
        && entries.keySet().stream().anyMatch(name -> name.startsWith(PartFilters.PART_PREFIX))) {
      hadPartitions = true;
      partitionsRemoved += newFolders == null || newFolders.contains(path) ? 0 : 1;
    }
  }

  @Override
  public long partitionsRemoved() {
    return partitionsRemoved;
  }

  /** A folder within that has its own marker is another result, and no part of this one. */
  private void requireOnlyResult(Location folder, String path, Map<String, Long> entries) {
    String file = path.isEmpty() ? PART + "|" + SUCCESS : PARTITIONED_PART;
    for (String entry : entries.keySet()) {
      Location child = PartTree.childOf(folder, entry);
      boolean isFolder =
          PartTree.isPartition(entry)
              && (!child.isLocal() || Files.isDirectory(Path.of(child.path()), NOFOLLOW_LINKS));
      // Another job's staging folder is here for a moment, to inherit from this one.
      boolean isStaging = path.isEmpty() && entry.matches("\\.secsort-[-\\p{XDigit}]{36}/");
      if (!isFolder && !isStaging && !entry.matches(file + "|\\.(" + file + ")\\.crc")) {
        throw refusal(
            "holds "
                + Printable.quoted(path + entry)
                + ", and --overwrite replaces only an earlier result. Choose another folder.");
      }
    }
  }

  private Failure refusal(String reason) {
    return Failure.wrongCall("the output " + Printable.escaped(target.path()) + " " + reason);
  }

  /** Makes the staging folder, which goes when the workspace closes. */
  @Override
  public void prepare(Workspace workspace) {
    try {
      workspace.uninterrupted(
          () -> {
            target.storage().makeFolder(staging.path());
            workspace.atEnd(this::unstage);
            if (existed) {
              target.storage().passOnDefaults(target.path(), staging.path());
            }
          });
    } catch (IOException e) {
      throw Failure.cannot("write beside the output " + Printable.escaped(target.path()), e);
    }
  }

  private void unstage() throws IOException {
    String reason = swap.reasonToKeep();
    if (reason != null) {
      Stderr.say(reason);
    } else {
      staging.delete();
    }
  }

  /** Gathers the parts in the staging folder, fetching those that are elsewhere. */
  @Override
  public void deliver(List<Location> parts, int atOnce, Workspace workspace) {
    Location result = staging.child(RESULT);
    try {
      for (Location part : parts) {
        Location staged = result.child(part.name());
        if (PartTree.isPartition(part)) {
          PartTree.walk(part, (path, length) -> gather(part.child(path), staged.child(path)));
        } else {
          gather(part, staged);
        }
      }
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  private void gather(Location file, Location staged) throws IOException {
    if (!staged.equals(file)) {
      staged.fill(file.open());
    }
    target.storage().sync(staged.path());
  }

  /** A result without rows may still have a header, or what a command prints for none. */
  @Override
  public void requireNoRowsToLose(String reason) throws IOException {
    List<Location> own = PartTree.partsIn(staging.child(RESULT));
    byte[] withoutRows = own.isEmpty() ? new byte[0] : start(own.get(0));
    for (Location part : PartTree.partsIn(target)) {
      // Only rows make a partition.
      byte[] text = PartTree.isPartition(part) ? null : start(part);
      if (text == null || (text.length > 0 && !Arrays.equals(text, withoutRows))) {
        throw new Failure(
            Status.BAD_DATA,
            reason
                + ", so the result in "
                + Printable.escaped(target.path())
                + " stays. Check what should have made the input, or give --allow-empty.");
      }
    }
  }

  private static byte[] start(Location part) throws IOException {
    Codec codec = Codec.byName(part.name());
    try (InputStream file = part.open();
        InputStream text =
            codec == null
                ? file
                : codec.open(
                    OpenSplit.whole(0, part.path(), file, new MapperMemory(ReadLimits.BY_HAND)),
                    file)) {
      return text.readNBytes(1 << 20);
    }
  }

  @Override
  public void publish(Workspace workspace) {
    try {
      Set<String> folders = new HashSet<>();
      if (hadPartitions) {
        PartTree.walkFolders(stagedResult(), (folder, path, entries) -> folders.add(path));
        newFolders = folders;
      }
      workspace.publish(() -> swap.run(this::holdsEarlierResultByNow, existed));
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** The job may have run for hours. */
  private boolean holdsEarlierResultByNow() throws IOException {
    if (!overwrite && !PartTree.partsIn(target).isEmpty()) {
      throw FolderSwap.writtenByAnotherJob(target);
    }
    return holdsEarlierResult();
  }

  private Failure cannotWrite(IOException cause) {
    return Failure.cannot("write the output " + Printable.escaped(target.path()), cause);
  }
}
