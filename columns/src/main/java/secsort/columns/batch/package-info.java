/** Rows in their final order, as typed vectors: what steps and writers work on. */
package secsort.columns.batch;
