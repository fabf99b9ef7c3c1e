/** What travels from mapper to reducer: entries, their order, runs of them, and shuffle lines. */
package secsort.shuffle.format;
