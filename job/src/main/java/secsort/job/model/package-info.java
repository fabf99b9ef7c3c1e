/** What to compute, whatever the engine. */
package secsort.job.model;
