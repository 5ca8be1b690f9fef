package dev.tickhost.engine.budget;

/** The CPU time that a script has left. It starts full, and each tick adds that tick's allowance. */
public final class TimeBucket {
    private final long capacityNanos;
    private long levelNanos;

    public TimeBucket(long capacityNanos) {
        this.capacityNanos = capacityNanos;
        this.levelNanos = capacityNanos;
    }

    public void refill(long nanos) {
        levelNanos = Math.min(capacityNanos, levelNanos + nanos);
    }

    public void spend(long nanos) {
        levelNanos -= nanos;
    }

    public long levelNanos() {
        return levelNanos;
    }

    public long capacityNanos() {
        return capacityNanos;
    }
}
