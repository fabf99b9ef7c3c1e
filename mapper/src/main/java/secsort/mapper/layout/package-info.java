/** What the first rows say of a file: its delimiter and its header. */
package secsort.mapper.layout;
