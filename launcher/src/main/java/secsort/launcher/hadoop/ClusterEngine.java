package secsort.launcher.hadoop;

import static java.util.Objects.requireNonNull;
import static secsort.core.report.Printable.shellCommand;
import static secsort.core.report.Printable.shellWord;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.report.Failure;
import secsort.core.report.Printable;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Location;
import secsort.launcher.files.OutputFolder;
import secsort.launcher.files.PathResolver;
import secsort.launcher.plan.Engine;
import secsort.launcher.plan.MemoryBudget;
import secsort.launcher.plan.Plan;
import secsort.launcher.plan.Scripts;
import secsort.launcher.process.Progress;
import secsort.launcher.process.Workspace;
import secsort.plugin.TaskReports;

/**
 * Submits the job through the site's {@code hadoop} command. What the nodes need from this machine,
 * and what they leave for it, passes through a work folder on the cluster.
 */
public final class ClusterEngine implements Engine {
  /** Enough work to be worth a container, and little enough to retry. */
  private static final long BYTES_PER_REDUCER = 1L << 30;

  private static final int MOST_REDUCERS = 1000;

  /** About how much text a byte of .gz or .bz2 holds. */
  private static final int COMPRESSION_RATIO = 4;

  private static final String TAGS = "mapreduce.job.tags";

  private final SiteHadoop hadoop;
  private final PathResolver locations;
  private final Workspace workspace;
  private final Progress progress;
  private final String tag = Workspace.uniqueName();
  private @Nullable Path folder;

  public ClusterEngine(
      SiteHadoop hadoop, PathResolver locations, Workspace workspace, Progress progress) {
    this.hadoop = hadoop;
    this.locations = locations;
    this.workspace = workspace;
    this.progress = progress;
  }

  /** Beside the output if that is on the cluster; else in the user's home folder there. */
  private Location workFolder(@Nullable Location staging) throws IOException {
    HadoopStorage remote = locations.remote();
    return staging != null && !staging.isLocal()
        ? staging
        : new Location(remote, remote.qualify("." + tag));
  }

  @Override
  public Plan prepare(Plan plan, @Nullable Location staging)
      throws IOException, InterruptedException {
    folder = workspace.newFolder();
    new Shipment(plan).pack(folder, workspace);
    Location work = workFolder(staging);
    List<InputFile> sources = new ArrayList<>();
    try {
      // A staging folder has an owner already, who knows when it may go.
      if (!work.equals(staging)) {
        workspace.atEnd(work::delete);
        work.storage().makeFolder(work.path());
      }
      for (InputFile source : plan.sources()) {
        Location copy = work.child(copyName(source, sources.size()));
        if (source.location().isLocal()) {
          copy.fill(source.open());
        }
        sources.add(
            source.location().isLocal()
                ? source.copiedTo(work.storage().uri(copy.path()))
                : source);
      }
    } catch (IOException e) {
      throw Failure.cannot("write to the work folder " + Printable.whole(work.path()), e);
    }
    return new Plan(plan.job(), plan.options(), sources, plan.layout(), plan.split());
  }

  /** Keeps the files' order, and the extension by which compression is known. */
  private static String copyName(InputFile source, int index) {
    String extension = source.name().replaceFirst("(?s).*?(\\.\\w+)?$", "$1");
    return "input-" + Integer.toString(100_000_000 + index).substring(1) + extension;
  }

  @Override
  public Result run(Plan plan, @Nullable Location staging)
      throws IOException, InterruptedException {
    Path local = requireNonNull(folder);
    HadoopStorage remote = locations.remote();
    Location work = workFolder(staging);
    Location reports = work.child(plan.split() ? "reports" : "reports-unsplit");
    Location output = work.child(OutputFolder.RESULT);
    StreamingJob job = job(plan);
    job.set(TaskReports.FOLDER, remote.uri(reports.path()));
    String tags = remote.setting(TAGS);
    job.insist(TAGS, tags.isEmpty() ? tag : tags + "," + tag);
    List<String> inputs = job.offload(plan.sources().stream().map(InputFile::uri).toList(), local);
    ProcessBuilder command = hadoop.builder(command(job, inputs, output.path()), local);
    // A job outlives its client.
    remote.killAtEnd(tag);
    Result result =
        new HadoopRun(workspace, progress, plan.options().verbose())
            .perform(command, reports, output, reducers(plan));
    remote.killAtEnd(result.report().failure() == null ? "" : tag);
    return result;
  }

  private static int reducers(Plan plan) {
    if (plan.options().reducers() > 0) {
      return plan.options().reducers();
    }
    long bytes = 0;
    for (InputFile source : plan.sources()) {
      bytes +=
          source.length() * (source.name().matches("(?s).*\\.(gz|bz2)") ? COMPRESSION_RATIO : 1);
    }
    return (int) Math.min(MOST_REDUCERS, 1 + bytes / BYTES_PER_REDUCER);
  }

  /** The site's flags for a task's JVM, such as its trust store, without their heap sizes. */
  private String siteFlags(String setting) throws IOException {
    String flags = locations.remote().setting(setting);
    if (flags.isEmpty()) {
      flags = locations.remote().setting("mapred.child.java.opts");
    }
    return flags.replaceAll("(?<!\\S)-Xm[snx]\\S*", "").strip();
  }

  private StreamingJob job(Plan plan) throws IOException {
    MemoryBudget memory = MemoryBudget.forTask(plan.options());
    StreamingJob job = new StreamingJob(plan, memory, reducers(plan));
    for (String task : List.of("map", "reduce")) {
      job.set("mapreduce." + task + ".memory.mb", memory.total());
      // By default a JVM reserves a GiB for classes, which counts against YARN's virtual limit.
      String flags = "mapreduce." + task + ".java.opts";
      job.set(
          flags,
          (siteFlags(flags) + " -Xmx" + memory.sorter() + "m -XX:CompressedClassSpaceSize=128m")
              .strip());
    }
    job.set("stream.tmpdir", ".");
    new Shipment(plan).addTo(job);
    return job;
  }

  private List<String> command(StreamingJob job, List<String> inputs, String output) {
    return job.command(
        hadoop.streamingCommand(), Shipment.MAPPER, Shipment.REDUCER, inputs, output);
  }

  @Override
  public String script(Plan plan, @Nullable Location output) throws IOException {
    // A site's script may print on stdout, which is the result's.
    String fs = ">&2 " + shellWord(hadoop.command().toString()) + " fs ";
    // A relative path is in the user's home folder on the cluster.
    String work = "." + tag;
    List<String> steps = new ArrayList<>();
    new Shipment(plan).commands().forEach(command -> steps.add(shellCommand(command)));
    List<String> inputs = new ArrayList<>();
    for (InputFile source : plan.sources()) {
      String copy = work + "/" + copyName(source, inputs.size());
      if (source.location().isLocal()) {
        steps.add(fs + "-put - " + copy + Scripts.readingFrom(source));
      }
      inputs.add(source.location().isLocal() ? copy : source.uri());
    }
    Location direct = output == null || output.isLocal() ? null : output;
    String result = direct != null ? direct.path() : work + "/" + OutputFolder.RESULT;
    steps.add(Scripts.longCommand(command(job(plan), inputs, result)));
    if (direct == null) {
      steps.add(fs + "-get " + result + " .");
      steps.addAll(Scripts.deliver(output, reducers(plan)));
    }
    return Scripts.inTemporaryFolder(steps, fs + "-rm -r -f -skipTrash " + work + " >&2; ");
  }
}
