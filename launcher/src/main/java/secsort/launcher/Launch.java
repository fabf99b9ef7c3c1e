package secsort.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.cli.Help;
import secsort.core.job.Job;
import secsort.core.report.Failure;
import secsort.core.report.Place;
import secsort.core.report.Report;
import secsort.core.report.Status;
import secsort.core.report.Stderr;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.InputFinder;
import secsort.launcher.files.Location;
import secsort.launcher.files.OutputFolder;
import secsort.launcher.files.PartPrinter;
import secsort.launcher.files.PathResolver;
import secsort.launcher.hadoop.BundledHadoop;
import secsort.launcher.hadoop.ClusterEngine;
import secsort.launcher.hadoop.EmbeddedEngine;
import secsort.launcher.hadoop.SiteHadoop;
import secsort.launcher.local.PipeEngine;
import secsort.launcher.plan.Books;
import secsort.launcher.plan.Engine;
import secsort.launcher.plan.MemoryBudget;
import secsort.launcher.plan.Plan;
import secsort.launcher.plan.RunOptions;
import secsort.launcher.plan.Summary;
import secsort.launcher.process.Progress;
import secsort.launcher.process.Workspace;
import secsort.mapper.cells.DateCells;
import secsort.mapper.layout.Layout;

/** One job from start to end: find the inputs, settle their layout, run, check, publish. */
final class Launch {
  private final long startNanos = System.nanoTime();
  private final Job job;
  private final RunOptions options;
  private final Workspace workspace;

  Launch(Job job, RunOptions options, Workspace workspace) {
    this.job = job;
    this.options = options;
    this.workspace = workspace;
  }

  void perform() throws IOException, InterruptedException {
    for (String warning : options.ignored()) {
      Stderr.say("warning: " + warning);
    }
    DateCells.checkPattern(job.input());
    MemoryBudget.warnIfTooSmall(options);
    Progress progress = new Progress(options);
    workspace.onSignal(progress::close);
    SiteHadoop site = options.engine() == Engine.Kind.CLUSTER ? SiteHadoop.find() : null;
    PathResolver locations =
        new PathResolver(site != null ? site : new BundledHadoop(), options, workspace);
    Engine engine =
        site != null
            ? new ClusterEngine(site, locations, workspace, progress)
            : options.engine() == Engine.Kind.PIPE
                ? new PipeEngine(workspace, progress)
                : new EmbeddedEngine(workspace, progress);
    List<InputFile> found = InputFinder.find(options.inputs(), locations);
    String output = options.output();
    OutputFolder folder =
        output == null
            ? null
            : new OutputFolder(locations.resolve(output), options.overwrite(), found);
    if (options.dryRun()) {
      Help.print(engine.script(plan(found), folder == null ? null : folder.target()) + "\n");
      return;
    }

    Location staging = folder == null ? null : folder.stage(workspace);
    Plan plan = engine.prepare(plan(InputFinder.spool(found, workspace)), staging);
    Engine.Result result;
    try (progress) {
      result = run(engine, plan, staging);
    } catch (Failure e) {
      // A file that is cut off or rewritten explains its own bad rows.
      if (e.status() == Status.BAD_DATA && !workspace.wasInterrupted()) {
        Books.checkUnchanged(found, InputFinder.findAgain(options.inputs(), locations));
      }
      throw e;
    }
    Report report = result.report();
    Books.checkUnchanged(found, InputFinder.findAgain(options.inputs(), locations));
    Books.checkBytes(plan.sources(), report);
    Books.checkRows(report);
    if (folder != null) {
      folder.publish(result.parts(), workspace);
    } else if (!result.parts().isEmpty()) {
      PartPrinter.print(result.parts());
    }
    Summary.print(report, plan, System.nanoTime() - startNanos);
  }

  /**
   * The first input that has rows settles the delimiter and the header for all tasks. Unless the
   * user gave the delimiter, the others have to agree.
   */
  private Plan plan(List<InputFile> sources) {
    Layout layout = null;
    for (InputFile source : sources) {
      if (!source.isStream() && (layout == null || job.input().delimiter() == null)) {
        try (InputStream in = source.open()) {
          if (layout == null) {
            layout = Layout.of(job, source.uri(), in);
          } else {
            layout.confirm(job, source.uri(), in);
          }
        } catch (IOException e) {
          throw Failure.cannot("read the input", e);
        } catch (Failure e) {
          throw located(e, sources);
        }
      }
    }
    return new Plan(job, options, sources, layout, layout != null && layout.splittable());
  }

  private static Engine.Result run(Engine engine, Plan plan, @Nullable Location staging)
      throws IOException, InterruptedException {
    Engine.Result result = engine.run(plan, staging);
    Failure failure = result.report().failure();
    if (failure == null) {
      return result;
    }
    if (failure.status() != Status.UNSAFE_SPLIT || !plan.split()) {
      throw located(failure, plan.sources());
    }
    return run(engine, plan.unsplit(), staging);
  }

  private static Failure located(Failure failure, List<InputFile> sources) {
    Place place = failure.place();
    return place == null
        ? failure
        : new Failure(failure.status(), InputFinder.locate(place, sources), failure.text());
  }
}
