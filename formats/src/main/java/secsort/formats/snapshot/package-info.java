/** Tables whose log gives their schema and their current Parquet files. */
package secsort.formats.snapshot;
