/** Delta's log, through Delta Kernel. */
package secsort.delta;
