/** Avro container files to cells. */
package secsort.avro;
