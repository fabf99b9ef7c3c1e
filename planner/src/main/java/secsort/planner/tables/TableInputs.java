package secsort.planner.tables;

import java.util.List;
import secsort.job.model.Binding;
import secsort.job.model.Job;
import secsort.job.model.TableFormat;

/**
 * A job that is bound to typed inputs.
 *
 * @param files by rank
 * @param planned for how many inputs its splits count, in the launcher's heap
 */
public record TableInputs(
    Job job, TableFormat format, Binding binding, List<TableFile> files, long planned) {}
