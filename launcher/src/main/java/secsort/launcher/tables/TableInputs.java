package secsort.launcher.tables;

import java.util.List;
import secsort.core.job.Binding;
import secsort.core.job.Job;
import secsort.core.job.TableFormat;

/**
 * A job that is bound to typed inputs.
 *
 * @param files by rank
 * @param weight about the bytes of the job's columns, once they are decoded
 * @param planned for how many inputs its splits count, in the launcher's heap
 */
public record TableInputs(
    Job job,
    TableFormat format,
    Binding binding,
    List<TableFile> files,
    long weight,
    long planned) {}
