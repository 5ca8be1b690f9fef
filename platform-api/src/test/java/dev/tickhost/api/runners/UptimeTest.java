package dev.tickhost.api.runners;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UptimeTest {
    private final Uptime uptime = new Uptime(Duration.ofSeconds(10));

    @Test
    void noLeaseExpiresUntilTheNodeHasBeenUpForAWholeOne() {
        assertThat(firstSecondThatAllowsExpiry(0)).isEqualTo(10);
    }

    @Test
    void aDatabaseOutageStartsTheWaitAgain() {
        int now = firstSecondThatAllowsExpiry(0);
        uptime.outage();
        assertThat(firstSecondThatAllowsExpiry(now + 1)).isEqualTo(now + 11);
    }

    @Test
    void aPauseOfTheNodeStartsTheWaitAgain() {
        int now = firstSecondThatAllowsExpiry(0);
        assertThat(firstSecondThatAllowsExpiry(now + 5)).isEqualTo(now + 15);
    }

    private int firstSecondThatAllowsExpiry(int from) {
        return IntStream.range(from, from + 100)
                .filter(second -> uptime.contact(TimeUnit.SECONDS.toNanos(second)))
                .findFirst()
                .orElseThrow();
    }
}
