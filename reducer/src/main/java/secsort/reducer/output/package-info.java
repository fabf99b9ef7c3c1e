/** The result's formats, with one {@code ResultWriter} for each. */
package secsort.reducer.output;
