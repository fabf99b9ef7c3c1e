/** Byte strings, and lists and sets of them, that cost no object apiece. */
package secsort.base.bytes;
