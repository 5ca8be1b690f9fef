package dev.tickhost.engine.profiling;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** The calls and time of one handler, rule or host function. */
public final class Tally {
    /** Timing costs as much as a quick host function, so after the first calls only one in this many is timed. */
    private static final int TIMED_ONE_IN = 128;

    private static final int ALWAYS_TIMED = 16;
    /** A timed call stands for many, so one that lost the processor must not. */
    private static final long LONGEST_TYPICAL_NANOS = 200_000;

    final String name;
    long calls;
    long nanos;

    Tally(String name) {
        this.name = name;
    }

    /** Counts a call, and says whether to time it for {@link #timed}. */
    public boolean count() {
        return ++calls <= ALWAYS_TIMED || calls % TIMED_ONE_IN == 0;
    }

    public void timed(long callNanos) {
        add(callNanos, calls > ALWAYS_TIMED ? TIMED_ONE_IN : 1);
    }

    /** Adds a measurement that stands for this many like it. */
    public void add(long measuredNanos, int times) {
        nanos += measuredNanos + Math.min(measuredNanos, LONGEST_TYPICAL_NANOS) * (times - 1);
    }

    static List<ProfileReport.Cost> report(Collection<Tally> tallies) {
        return tallies.stream()
                .filter(tally -> tally.calls > 0 || tally.nanos > 0)
                .sorted(Comparator.comparingLong(tally -> -tally.nanos))
                .map(tally -> new ProfileReport.Cost(tally.name, tally.calls, tally.nanos / 1_000))
                .toList();
    }
}
