package dev.tickhost.worker.host;

import dev.tickhost.engine.budget.TimeBucket;
import java.time.Duration;

/**
 * Seeking runs a script as fast as it goes, beside live matches. After a burst it may work half of the time, which is
 * what a live match's script may by default.
 */
final class SeekPace {
    private static final Duration BURST = Duration.ofSeconds(1);

    private final TimeBucket credit = new TimeBucket(BURST.toNanos());
    private long workedUntilNanos;

    SeekPace(long nowNanos) {
        workedUntilNanos = nowNanos;
    }

    /** Counts a stretch of work, and says how long to rest after it. */
    Duration restAfter(long startNanos, long endNanos) {
        credit.refill(startNanos - workedUntilNanos);
        credit.spend(endNanos - startNanos);
        workedUntilNanos = endNanos;
        return Duration.ofNanos(Math.max(0, -credit.levelNanos()));
    }
}
