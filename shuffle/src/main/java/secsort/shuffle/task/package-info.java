/** What the mapper and the reducer share as programs, alone or under Hadoop. */
package secsort.shuffle.task;
