/** The codecs of typed files' blocks. */
package secsort.formats.codecs;
