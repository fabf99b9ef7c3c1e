/** From cells to row groups, which any thread can encode, and from those to one Parquet file. */
package secsort.formats.parquet.write;
