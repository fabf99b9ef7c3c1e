package secsort.job.model;

import java.util.List;

/**
 * What {@code @all} stands for.
 *
 * @param names those of the first file's columns, empty where they have none
 * @param folders those of the partition columns
 */
public record WholeRows(List<String> names, List<String> folders) {}
