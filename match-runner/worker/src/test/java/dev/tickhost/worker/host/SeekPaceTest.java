package dev.tickhost.worker.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SeekPaceTest {
    private static final long MILLIS = 1_000_000;

    private final SeekPace pace = new SeekPace(0);

    @Test
    void afterASecondOfWorkItRestsAsLongAsItWorks() {
        assertThat(pace.restAfter(0, 1_000 * MILLIS)).isZero();
        assertThat(pace.restAfter(1_000 * MILLIS, 1_010 * MILLIS)).hasMillis(10);
        assertThat(pace.restAfter(1_020 * MILLIS, 1_050 * MILLIS)).hasMillis(30);
    }

    @Test
    void idlingEarnsOneBurstAndNoMore() {
        assertThat(pace.restAfter(0, 1_000 * MILLIS)).isZero();
        assertThat(pace.restAfter(60_000 * MILLIS, 61_200 * MILLIS)).hasMillis(200);
    }
}
