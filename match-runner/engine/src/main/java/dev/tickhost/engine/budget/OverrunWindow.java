package dev.tickhost.engine.budget;

/** Which of the last 60 ticks went over their allowance. Half of them cost a match its 60 Hz. */
public final class OverrunWindow {
    public static final int TICKS = 60;
    public static final int LIMIT = 30;

    private long overruns;

    /** Notes one more tick, and says whether the limit is reached. */
    public boolean add(boolean over) {
        overruns = (overruns << 1 | (over ? 1 : 0)) & ((1L << TICKS) - 1);
        return Long.bitCount(overruns) >= LIMIT;
    }
}
