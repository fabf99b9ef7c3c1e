/** Numbers and dates, as people write them. */
package secsort.mapper.cells;
