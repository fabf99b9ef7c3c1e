/** The engine that runs the mapper's and the reducer's stages on this process's threads. */
package secsort.local;
