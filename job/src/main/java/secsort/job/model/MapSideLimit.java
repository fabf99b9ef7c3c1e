package secsort.job.model;

/**
 * What may be cut from a part of a group, since no later step can need it.
 *
 * @param limit {@link Long#MAX_VALUE} for none
 * @param withTies whether the rows that tie with the last of those stay too
 */
public record MapSideLimit(boolean distinct, long limit, boolean withTies) {
  public static MapSideLimit of(Job job) {
    WindowOptions windows = job.windows();
    // Any row may bridge a gap, part two equal ones, or be of a second input.
    if (windows.session() != null || windows.join() != null || !windows.changes().isEmpty()) {
      return new MapSideLimit(false, Long.MAX_VALUE, false);
    }
    boolean looksAhead = job.valueColumns().looksAhead();
    // A mapper cannot cut if --distinct may merge values that it sees as different, or if @next
    // needs the row after an unknown number of ties.
    if (job.limit() == Long.MAX_VALUE
        || job.distinctIgnoresCells()
        || (looksAhead && windows.withTies())) {
      return new MapSideLimit(job.distinct(), Long.MAX_VALUE, false);
    }
    return new MapSideLimit(
        job.distinct(),
        Math.max(job.limit() + (looksAhead ? 1 : 0), windows.minRows()),
        windows.withTies());
  }
}
