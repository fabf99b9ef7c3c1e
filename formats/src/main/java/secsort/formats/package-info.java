/** Typed files to cells, and back. */
package secsort.formats;
