/** What every engine shares: the options, the plan, the memory budget and the books. */
package secsort.planner.plan;
