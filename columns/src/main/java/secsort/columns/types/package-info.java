/** The types of columns, whatever format they come from. */
package secsort.columns.types;
