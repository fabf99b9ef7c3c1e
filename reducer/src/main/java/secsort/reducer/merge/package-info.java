/** From runs, as a shuffle brings them, to each group's entries in their final order. */
package secsort.reducer.merge;
