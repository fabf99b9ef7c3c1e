/** The engines that run Hadoop Streaming, here or on a cluster, and the way to Hadoop's files. */
package secsort.hadoop;
