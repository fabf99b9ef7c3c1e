/** What reading and writing Parquet share: its metadata, its types and its codecs. */
package secsort.formats.parquet;
