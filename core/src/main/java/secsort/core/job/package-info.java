/** What to compute, whatever the engine. */
package secsort.core.job;
