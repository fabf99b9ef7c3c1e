package secsort.job.model;

/**
 * The number of columns that a file's rows have as a rule.
 *
 * @param filled that number without the columns at the end that are always empty
 */
public record Width(int columns, int filled) {}
