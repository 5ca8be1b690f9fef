package dev.tickhost.engine.clock;

/** When each tick is due. Deadlines are a start plus whole periods, so errors never add up. */
public final class TickSchedule {
    private static final int MAX_CATCH_UP_TICKS = 5;
    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    private long startNanos;
    private long periods;
    private int rate;

    public TickSchedule(long firstTickNanos, int rate) {
        this.startNanos = firstTickNanos;
        this.rate = rate;
    }

    /**
     * Starts within one period, at a fraction of the period as the clock itself counts periods. Processes share the
     * clock, so matches with different phases take turns however their starts fell.
     */
    public static TickSchedule atPhase(double phase, long nowNanos, int rate) {
        TickSchedule schedule = new TickSchedule(
                Math.floorDiv(nowNanos, NANOS_PER_SECOND) * NANOS_PER_SECOND + (long) (phase * NANOS_PER_SECOND / rate),
                rate);
        while (schedule.dueNanos() < nowNanos) {
            schedule.periods++;
        }
        return schedule;
    }

    public long dueNanos() {
        return startNanos + periods * NANOS_PER_SECOND / rate;
    }

    /** Moves on to the next tick. Further behind than it may catch up, it gives the lost time up. */
    public void advance(long nowNanos, int nextRate) {
        if (nextRate != rate) {
            startNanos = dueNanos();
            periods = 0;
            rate = nextRate;
        }
        periods++;
        periods += Math.max(0, missedBy(nowNanos) - MAX_CATCH_UP_TICKS);
    }

    /** Passes over every tick that was due before the latest one, and says how many. */
    public long skipTo(long nowNanos) {
        long missed = missedBy(nowNanos);
        periods += missed;
        return missed;
    }

    private long missedBy(long nowNanos) {
        return Math.max(0, (nowNanos - dueNanos()) * rate / NANOS_PER_SECOND);
    }
}
