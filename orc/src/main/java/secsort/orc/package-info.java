/** ORC files to cells. */
package secsort.orc;
