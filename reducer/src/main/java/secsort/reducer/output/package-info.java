/** The result's formats, with one {@code GroupSink} for each. */
package secsort.reducer.output;
