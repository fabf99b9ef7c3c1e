package secsort.mapper.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import secsort.job.model.Period;

class ZoneClockTest {
  private static final List<String> ZONES =
      List.of(
          "Europe/Paris",
          "America/Sao_Paulo",
          "Australia/Lord_Howe",
          "Pacific/Apia",
          "America/St_Johns",
          "Asia/Kathmandu",
          "-03:30");

  /** Half of them lie within hours of a change of the clocks. */
  private static long secondNear(ZoneId zone, Random random) {
    long second = random.nextLong(-3_000_000_000L, 4_000_000_000L);
    ZoneOffsetTransition next = zone.getRules().nextTransition(Instant.ofEpochSecond(second));
    return next == null || random.nextBoolean()
        ? second
        : next.toEpochSecond() + 900L * random.nextInt(-60, 60);
  }

  @Property(seed = "1", tries = 30)
  void theDaysThatItRemembersGiveWhatTheRulesDo(@ForAll Random random) {
    ZoneId zone = ZoneId.of(ZONES.get(random.nextInt(ZONES.size())));
    ZoneClock clock = new ZoneClock(zone);
    int steady = 0;
    for (int i = 0; i < 1000; i++) {
      long second = secondNear(zone, random);
      assertThat(clock.offsetAt(second))
          .isEqualTo(Instant.ofEpochSecond(second).atZone(zone).getOffset().getTotalSeconds());
      assertThat(clock.toInstant(second))
          .isEqualTo(
              LocalDateTime.ofEpochSecond(second, 0, ZoneOffset.UTC).atZone(zone).toEpochSecond());
      steady += clock.isSteady(second) ? 1 : 0;
    }
    assertThat(steady).isGreaterThan(400);
  }

  @Property(seed = "2", tries = 30)
  void anHourStartsWhereJavaSaysThatItDoes(@ForAll Random random) {
    ZoneId zone = ZoneId.of(ZONES.get(random.nextInt(ZONES.size())));
    PeriodClock hours = new PeriodClock(Period.HOUR, zone);
    for (int i = 0; i < 500; i++) {
      long second = secondNear(zone, random);
      assertThat(hours.startOf(second))
          .isEqualTo(
              Instant.ofEpochSecond(second)
                  .atZone(zone)
                  .truncatedTo(ChronoUnit.HOURS)
                  .toEpochSecond());
    }
  }
}
