/** From a Parquet file's footer to its splits, and from a split's pages to cells. */
package secsort.formats.parquet.read;
