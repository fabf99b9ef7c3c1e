/** What a program tells its user: failures, counts and warnings. */
package secsort.base.report;
