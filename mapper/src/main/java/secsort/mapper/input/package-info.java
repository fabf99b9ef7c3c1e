/** From a file's bytes to numbered lines of UTF-8: pieces, compression and charsets. */
package secsort.mapper.input;
