/** Typed inputs: their footers, the one schema that a job sees in all of them, and their splits. */
package secsort.planner.tables;
