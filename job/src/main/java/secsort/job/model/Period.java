package secsort.job.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The unit to which a key cuts its dates, as in {@code --key time:month}. */
public enum Period {
  YEAR,
  MONTH,
  DAY,
  HOUR;

  /**
   * The one that follows the last colon of a column's name, in any letter case; null if none does.
   */
  public static @Nullable Period endingOf(String name) {
    int colon = name.lastIndexOf(':');
    for (Period period : values()) {
      if (colon > 0 && period.name().equalsIgnoreCase(name.substring(colon + 1).strip())) {
        return period;
      }
    }
    return null;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
