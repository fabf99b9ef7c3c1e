/** The command line: options, their help, and a job as arguments. */
package secsort.job.cli;
