/** Temporary files, for what does not fit in memory. */
package secsort.base.disk;
