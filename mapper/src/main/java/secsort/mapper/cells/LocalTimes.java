package secsort.mapper.cells;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Puts the dates and times that have no offset into their zones. */
public final class LocalTimes {
  private final ZoneClock ofTimes;
  private final ZoneClock ofDates;
  private final boolean shifts;

  /** A date alone stands for its midnight in the second zone. Null stands for UTC. */
  public LocalTimes(@Nullable ZoneId ofTimes, @Nullable ZoneId ofDates) {
    this.ofTimes = new ZoneClock(ofTimes);
    this.ofDates = new ZoneClock(ofDates);
    this.shifts = ofTimes != null || ofDates != null;
  }

  /** False if every {@link #shift} is 0. */
  public boolean shifts() {
    return shifts;
  }

  /** The seconds to add to what a parser has read from a text of that form. */
  public long shift(DateForm form, long second) {
    return switch (form) {
      case DATE_ALONE -> ofDates.toInstant(second) - second;
      case LOCAL -> ofTimes.toInstant(second) - second;
      default -> 0;
    };
  }
}
