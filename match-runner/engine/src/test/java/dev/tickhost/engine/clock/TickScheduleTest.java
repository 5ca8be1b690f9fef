package dev.tickhost.engine.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TickScheduleTest {
    private static final long SECOND = 1_000_000_000L;

    @Test
    void anHourOfLateTicksDoesNotDrift() {
        TickSchedule schedule = new TickSchedule(0, 60);
        for (int tick = 0; tick < 60 * 3_600; tick++) {
            schedule.advance(schedule.dueNanos() + 3_000_000, 60);
        }
        assertThat(schedule.dueNanos()).isEqualTo(3_600 * SECOND);
    }

    @Test
    void afterAStallItCatchesUpAboutFiveTicksAndGivesUpTheRest() {
        TickSchedule schedule = new TickSchedule(0, 30);
        long now = 10 * SECOND + 1;
        schedule.advance(now, 30);
        int caughtUp = 0;
        for (; schedule.dueNanos() < 10 * SECOND; caughtUp++) {
            schedule.advance(now, 30);
        }
        assertThat(caughtUp).isEqualTo(5);
    }

    @Test
    void aPhaseIsTheSameWheneverTheMatchStarts() {
        Random random = new Random(1);
        for (int i = 0; i < 1_000; i++) {
            long now = random.nextLong(-100 * SECOND, 100 * SECOND);
            long due = TickSchedule.atPhase(0.25, now, 50).dueNanos();
            assertThat(due - now).isBetween(0L, 20_000_000L);
            assertThat(Math.floorMod(due, 20_000_000L)).isEqualTo(5_000_000L);
        }
    }

    @Test
    void aNewRateStartsFromTheLastDeadline() {
        TickSchedule schedule = new TickSchedule(0, 60);
        for (int tick = 0; tick < 90; tick++) {
            schedule.advance(0, tick < 60 ? 60 : 30);
        }
        assertThat(schedule.dueNanos()).isEqualTo(2 * SECOND);
    }
}
