/**
 * What Arrow, pandas, Spark and GeoParquet note of the columns in a Parquet footer. A note is read
 * onto its column's type, and so follows that column into the result.
 */
package secsort.formats.notes;
