/**
 * Which files the INPUT arguments stand for: one rule for folders, globs and tables, on any file
 * system.
 */
package secsort.planner.inputs;
