package secsort.formats.notes;

import secsort.columns.types.Field;

/** An index of pandas' that counts in even steps, and that a file has only as a note. */
public record RangeIndex(Field field, long start, long step) {}
