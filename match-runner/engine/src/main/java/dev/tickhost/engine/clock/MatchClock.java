package dev.tickhost.engine.clock;

/** Time inside a match. It is kept in sixtieths of a second, so that a wait keeps its length when the rate drops. */
public final class MatchClock {
    private static final int SIXTIETHS_PER_SECOND = 60;
    /** Absorbs rounding, float32's included: 0.1 s at 60 Hz is 6 ticks, not 7. */
    private static final double ROUNDING_NOISE = 1e-6;

    private static final double LONGEST_WAIT_TICKS = 1e15;

    private long tick;
    private long sixtieths;
    private int rate;

    public MatchClock(int rate) {
        if (rate != 30 && rate != 60) {
            throw new IllegalArgumentException("The tick rate must be 30 or 60, not " + rate);
        }
        this.rate = rate;
    }

    /** Top-level code runs in tick 0. Ticks that a match sleeps through count. */
    public long tick() {
        return tick;
    }

    public int rate() {
        return rate;
    }

    public long sixtieths() {
        return sixtieths;
    }

    public double seconds() {
        return (double) sixtieths / SIXTIETHS_PER_SECOND;
    }

    /** The length of one tick. */
    public double deltaSeconds() {
        return 1.0 / rate;
    }

    public long periodNanos() {
        return 1_000_000_000L / rate;
    }

    /** When a wait that starts now ends, for {@link #reached}: a whole number of ticks later, and at least one. */
    public long deadlineAfter(double seconds) {
        double ticks = Math.ceil(seconds * rate * (1 - ROUNDING_NOISE));
        long whole = ticks >= 1 ? (long) Math.min(ticks, LONGEST_WAIT_TICKS) : 1;
        return sixtieths + whole * (SIXTIETHS_PER_SECOND / rate);
    }

    public boolean reached(long deadline) {
        return sixtieths >= deadline;
    }

    public void advance(long ticks) {
        tick += ticks;
        sixtieths += ticks * (SIXTIETHS_PER_SECOND / rate);
    }

    public void dropTo30() {
        rate = 30;
    }
}
