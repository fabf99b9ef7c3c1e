/** From a batch of rows to keys and entries, and an account of the rows that are left out. */
package secsort.mapper.encode;
