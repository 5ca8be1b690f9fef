package dev.tickhost.engine.clock;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchClockTest {
    private static long ticksUntil(MatchClock clock, long deadline) {
        long start = clock.tick();
        while (!clock.reached(deadline)) {
            clock.advance(1);
        }
        return clock.tick() - start;
    }

    @ParameterizedTest
    @CsvSource({
        "30,0,1",
        "30,-5,1",
        "30,NaN,1",
        "30,0.034,2",
        "30,0.2,6",
        "60,0.1,6",
        "60,0.10000000149011612,6",
        "60,1,60"
    })
    void aWaitIsAWholeNumberOfTicksAndAtLeastOne(int rate, double seconds, long ticks) {
        MatchClock clock = new MatchClock(rate);
        assertThat(ticksUntil(clock, clock.deadlineAfter(seconds))).isEqualTo(ticks);
    }

    @Property(seed = "1")
    void roundingNoiseNeverAddsATick(@ForAll @IntRange(min = 1, max = 100_000) int ticks) {
        assertThat(new MatchClock(60).deadlineAfter((float) (ticks / 60.0))).isEqualTo(ticks);
    }

    @Test
    void anEndlessWaitDoesNotWrapAround() {
        MatchClock clock = new MatchClock(30);
        clock.advance(1_000);
        assertThat(clock.reached(clock.deadlineAfter(Double.POSITIVE_INFINITY))).isFalse();
    }

    @Test
    void aWaitKeepsItsLengthInSecondsWhenTheRateDrops() {
        MatchClock clock = new MatchClock(60);
        long deadline = clock.deadlineAfter(2);
        clock.advance(60);
        clock.dropTo30();
        assertThat(ticksUntil(clock, deadline)).isEqualTo(30);
        assertThat(clock.seconds()).isEqualTo(2);
    }
}
