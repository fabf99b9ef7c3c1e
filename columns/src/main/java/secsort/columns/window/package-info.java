/** The columns of {@code --value} that follow from a row's place in its group, a class for each. */
package secsort.columns.window;
