package secsort.launcher.hadoop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Location;
import secsort.launcher.files.OutputFolder;
import secsort.launcher.plan.Engine;
import secsort.launcher.plan.MemoryBudget;
import secsort.launcher.plan.Plan;
import secsort.launcher.plan.Scripts;
import secsort.launcher.process.Installation;
import secsort.launcher.process.Progress;
import secsort.launcher.process.Workspace;

/**
 * Runs Hadoop Streaming on Hadoop's local runner. Hadoop works in a temporary folder and is given
 * relative paths, so that it never has to read an awkward one.
 */
public final class EmbeddedEngine implements Engine {
  /** Below this, a packed job leaves Hadoop's own JVM only seconds of work. */
  private static final long BRIEF_JOB_BYTES = 1L << 30;

  /** What all reducers together may hold of the mappers' output. */
  private static final long SHUFFLE_BYTES = 32 << 20;

  private final BundledHadoop hadoop = new BundledHadoop();
  private final Workspace workspace;
  private final Progress progress;

  public EmbeddedEngine(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
  }

  @Override
  public Result run(Plan plan, @Nullable Location staging)
      throws IOException, InterruptedException {
    Path folder = workspace.newFolder();
    Location output = (staging == null ? Location.of(folder) : staging).child(OutputFolder.RESULT);
    String outputArgument = staging == null ? OutputFolder.RESULT : output.path();
    if (staging != null && staging.isLocal()) {
      Files.createSymbolicLink(folder.resolve("staging"), Path.of(staging.path()));
      outputArgument = "staging/" + OutputFolder.RESULT;
    }
    StreamingJob job = job(plan);
    List<String> inputs = job.offload(plan.sources().stream().map(InputFile::uri).toList(), folder);
    ProcessBuilder command = hadoop.builder(command(plan, job, inputs, outputArgument), folder);
    return new HadoopRun(workspace, progress, plan.options().verbose())
        .perform(command, Location.of(folder), output, reducers(plan));
  }

  private static int reducers(Plan plan) {
    return Math.max(1, plan.options().reducers());
  }

  private static StreamingJob job(Plan plan) {
    MemoryBudget memory = MemoryBudget.forEmbedded(plan.options());
    StreamingJob job = new StreamingJob(plan, memory, reducers(plan));
    job.set("hadoop.tmp.dir", "hadoop");
    job.set("mapreduce.jobtracker.staging.root.dir", "hadoop/staging");
    job.set("fs.local.block.size", plan.share(memory.mappers()));
    job.set("mapreduce.local.map.tasks.maximum", memory.mappers());
    job.set("mapreduce.local.reduce.tasks.maximum", memory.reducers());
    // Each reducer would count on the whole heap, only to copy into it files that are on this disk.
    job.set("mapreduce.reduce.memory.totalbytes", SHUFFLE_BYTES / memory.reducers());
    job.set("mapreduce.client.progressmonitor.pollinterval", 20);
    return job;
  }

  private List<String> command(Plan plan, StreamingJob job, List<String> inputs, String output) {
    return job.command(
        hadoop.streamingCommand(
            MemoryBudget.forEmbedded(plan.options()).sorter(),
            plan.options().pack() && plan.bytes() < BRIEF_JOB_BYTES),
        Installation.MAPPER.toString(),
        Installation.REDUCER.toString(),
        inputs,
        output);
  }

  @Override
  public String script(Plan plan, @Nullable Location output) {
    List<String> steps = new ArrayList<>();
    List<String> inputs = new ArrayList<>();
    for (InputFile source : plan.sources()) {
      inputs.add(source.isStream() ? "input-" + inputs.size() : source.uri());
      if (source.isStream()) {
        steps.add("cat" + Scripts.readingFrom(source) + " > " + inputs.get(inputs.size() - 1));
      }
    }
    Location direct = output == null || output.isLocal() ? null : output;
    steps.add(
        Scripts.longCommand(
            command(
                plan, job(plan), inputs, direct != null ? direct.path() : OutputFolder.RESULT)));
    if (direct == null) {
      steps.addAll(Scripts.deliver(output, reducers(plan)));
    }
    return Scripts.inTemporaryFolder(steps, "");
  }
}
