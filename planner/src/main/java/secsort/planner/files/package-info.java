/** The job's inputs and its destination, on any file system. */
package secsort.planner.files;
