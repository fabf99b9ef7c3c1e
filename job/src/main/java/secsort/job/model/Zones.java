package secsort.job.model;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import secsort.columns.types.ColumnType;

/**
 * A job's time zones. Each is null unless it is given.
 *
 * @param zone that of {@code --zone}, in which periods are cut and the times of {@code --where} are
 *     read
 * @param input that of {@code --input-zone}, for the input's times that have none
 */
public record Zones(@Nullable ZoneId zone, @Nullable ZoneId input) {

  /**
   * Whether the cells of that type are moved from the input's zone to UTC before they are compared.
   */
  public boolean shifts(ColumnType type) {
    return input != null && type.kind() == ColumnType.Kind.TIMESTAMP;
  }

  /** The end of a message about a time without a zone. */
  public String cure() {
    return "Say which zone such times are in, as in --input-zone "
        + (zone == null ? "Europe/Paris" : zone)
        + " or --input-zone UTC.";
  }
}
