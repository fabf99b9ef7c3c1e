package secsort.tests;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import secsort.core.cli.CommandLine;
import secsort.core.cli.JobArguments;
import secsort.core.cli.Option;
import secsort.core.job.PartFilters;
import secsort.core.report.ReadLimits;
import secsort.core.report.Report;
import secsort.launcher.Launch;
import secsort.launcher.files.OutputFolder;
import secsort.launcher.local.LocalEngine;
import secsort.launcher.plan.AccountFiles;
import secsort.launcher.plan.LocalSizes;
import secsort.launcher.plan.RunOptions;
import secsort.launcher.process.Machine;
import secsort.launcher.process.Workspace;

/**
 * A job on the local engine within this JVM, in pieces so small that a few rows spill and fill
 * several ranges.
 */
record LocalRun(String output, Report report) {
  static LocalRun of(List<String> job, Path folder, Random random) throws Exception {
    List<String> arguments = new ArrayList<>(job);
    int parts = random.nextInt(1, 4);
    arguments.addAll(
        List.of(
            "--quiet",
            "--reducers=" + parts,
            "--overwrite",
            "--allow-empty",
            "-o",
            folder.resolve("out").toString()));
    CommandLine line = new CommandLine(arguments, Option.Scope.RUN);
    Machine machine = new Machine(Map.of("TMPDIR", folder.toString()), 2, 1000);
    LocalSizes sizes =
        new LocalSizes(
            random.nextInt(1, 4),
            1L << random.nextInt(6, 17),
            1L << random.nextInt(10, 22),
            ReadLimits.BY_HAND,
            1L << random.nextInt(7, 17),
            1L << random.nextInt(20, 30));
    Report report = new Report();
    try (Workspace workspace = new Workspace(machine)) {
      new Launch(
              JobArguments.read(line),
              RunOptions.parse(line, machine),
              machine,
              workspace,
              report,
              new AccountFiles(line))
          .perform(progress -> new LocalEngine(plan -> sizes, workspace, progress));
    }
    StringBuilder output = new StringBuilder();
    for (int part = 0; part < parts; part++) {
      output.append(
          Files.readString(
              folder.resolve("out").resolve(OutputFolder.partName(part, PartFilters.NONE))));
    }
    return new LocalRun(output.toString(), report);
  }
}
