/**
 * A sample sort, which the mapper and the local engine share. Rows are dealt into key ranges as
 * they come, and each range is then grouped and sorted by itself, within the processor's cache.
 */
package secsort.sorter;
