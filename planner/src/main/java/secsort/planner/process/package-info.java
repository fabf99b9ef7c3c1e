/** This machine: its settings, and the job's child processes and temporary files. */
package secsort.planner.process;
