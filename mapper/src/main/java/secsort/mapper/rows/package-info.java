/** From lines to batches of rows, with one {@code RowSource} for each format. */
package secsort.mapper.rows;
