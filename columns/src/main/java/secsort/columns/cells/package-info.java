/**
 * Typed cells, as they travel in keys and values. Each is a cell of {@link
 * secsort.columns.cells.CellText} whose bytes are in its type's order, so that the sorters and the
 * merge need to know no type.
 */
package secsort.columns.cells;
