/**
 * The steps between the ordered rows and the writer, which split groups, leave rows out, or add
 * columns.
 */
package secsort.reducer.steps;
