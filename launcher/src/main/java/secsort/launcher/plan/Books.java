package secsort.launcher.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import secsort.core.job.Job;
import secsort.core.report.Count;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.core.report.Report;
import secsort.core.report.Status;
import secsort.core.report.Stderr;
import secsort.core.task.InputVerdict;
import secsort.launcher.files.FileVersion;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Location;
import secsort.launcher.files.OutputFolder;
import secsort.launcher.files.Storage;

/**
 * The proof that a result is whole, which must hold before anything is published. It closes over
 * bytes, rows and parts, so that neither a lost task nor a changing input can slip through.
 */
public final class Books {
  private static final String CHECK_SETTINGS =
      " Check the -D settings and the site's, and run again.";

  private final List<InputFile> found;

  /** Books for the inputs as they were {@code found}, before any stream was spooled. */
  public Books(List<InputFile> found) {
    this.found = found;
  }

  /**
   * Checks that the mappers read all of the planned inputs, and that these stood still meanwhile. A
   * fault of the rows as a whole goes into the report.
   */
  public void checkInput(Plan plan, Report report) throws IOException {
    checkUnchanged();
    checkBytes(plan.inputs(), report);
    Failure objection =
        InputVerdict.objection(plan.job(), plan.layout(), report, plan.options().mostBadRows());
    if (objection != null) {
      report.fail(objection);
    }
  }

  public void checkUnchanged() throws IOException {
    Map<Storage, List<InputFile>> byStorage = new HashMap<>();
    for (InputFile file : found) {
      if (!file.isStream()) {
        byStorage
            .computeIfAbsent(file.location().storage(), storage -> new ArrayList<>())
            .add(file);
      }
    }
    for (Map.Entry<Storage, List<InputFile>> files : byStorage.entrySet()) {
      checkUnchanged(files.getValue(), files.getKey().versionsOf(files.getValue()));
    }
  }

  /** Fails if an input is no longer the file that was planned. A log may grow, with a warning. */
  public static void checkUnchanged(List<InputFile> planned, Map<String, FileVersion> now) {
    for (InputFile before : planned) {
      FileVersion after = now.get(before.uri());
      if (after != null && after.isSameAs(before.version())) {
        continue;
      }
      String name = Printable.whole(before.name());
      if (after == null || !after.mayBeAppendedTo(before.version())) {
        throw failure(
            name
                + " changed while the job ran. Run it again once the file is at rest, or on a"
                + " copy.");
      }
      Stderr.say(
          "warning: " + name + " grew while the job ran, so its newest rows may be missing.");
    }
  }

  /** The mappers' receipts must cover each input from end to end, once. */
  static void checkBytes(List<InputFile> sources, Report report) {
    List<Report.Receipt> receipts = new ArrayList<>(report.receipts());
    Collections.sort(receipts);
    int next = 0;
    for (int rank = 0; rank < sources.size(); rank++) {
      long read = 0;
      boolean seamless = true;
      for (; seamless && next < receipts.size() && receipts.get(next).rank() == rank; next++) {
        seamless = receipts.get(next).from() == read;
        read = seamless ? receipts.get(next).to() : read;
      }
      if (!seamless || read < sources.get(rank).length()) {
        throw failure(
            Printable.whole(sources.get(rank).name())
                + " was not read whole: no mapper accounts for what follows byte "
                + read
                + "."
                + CHECK_SETTINGS);
      }
    }
  }

  /** Every row that was read must be in the result, unless an option of the job leaves it out. */
  public static void checkRows(Job job, Report report) {
    long read = report.get(Count.ROWS_READ);
    long written = report.get(Count.VALUES_WRITTEN);
    long bad = job.input().skipBadRows() ? report.get(Count.BAD_ROWS) : 0;
    long cut = job.cutsRows() ? report.get(Count.ROWS_CUT) : 0;
    if (read != written + bad + cut) {
      throw failure(
          "rows were lost or repeated on the way: "
              + read
              + " read, but "
              + written
              + " written, "
              + bad
              + " left out as bad and "
              + cut
              + " cut."
              + CHECK_SETTINGS);
    }
  }

  /** Each reducer must have finished, and its part must have the size that it wrote. */
  public static void checkParts(int planned, Location folder, Report report) throws IOException {
    List<Long> sizes = new ArrayList<>();
    for (Map.Entry<String, Long> entry : folder.entries().entrySet()) {
      if (entry.getKey().startsWith(OutputFolder.PART_PREFIX)) {
        sizes.add(entry.getValue());
      }
    }
    checkParts(planned, sizes, report);
  }

  public static void checkParts(int planned, List<Long> sizes, Report report) {
    Map<Integer, Long> written = new HashMap<>();
    for (Report.Part part : report.parts()) {
      written.put(part.number(), part.bytes());
    }
    if (sizes.size() != planned) {
      throw failure(
          "the job wrote " + sizes.size() + " of " + planned + " parts." + CHECK_SETTINGS);
    }
    for (int number = 0; number < planned; number++) {
      if (!sizes.get(number).equals(written.get(number))) {
        throw failure("part " + number + " is not what a finished reducer wrote." + CHECK_SETTINGS);
      }
    }
  }

  private static Failure failure(String text) {
    return new Failure(Status.FAILED, text);
  }
}
