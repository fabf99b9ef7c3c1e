package secsort.core.job;

import java.util.List;

/**
 * What the first rows of the input settle for all of it.
 *
 * @param usualWidth the number of columns that most of those rows have
 * @param header its cells, or none
 * @param cuttable false if a file cannot be cut at any LF, or is known to be a poor risk
 */
public record Layout(Delimiter delimiter, int usualWidth, List<String> header, boolean cuttable) {}
