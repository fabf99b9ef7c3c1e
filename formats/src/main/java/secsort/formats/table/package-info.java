/** What the typed formats share, and all that the mapper and the launcher know of them. */
package secsort.formats.table;
