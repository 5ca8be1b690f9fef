package dev.tickhost.engine.match;

import org.HdrHistogram.IntCountsHistogram;

/** What a match's ticks cost, over the whole match and since the last health sample. */
final class TickStats {
    private static final long LONGEST_MICROS = 60_000_000;

    final IntCountsHistogram script = histogram();
    final IntCountsHistogram whole = histogram();
    final IntCountsHistogram lateness = histogram();
    final IntCountsHistogram recentScript = histogram();
    final IntCountsHistogram recentLateness = histogram();
    long peakMemoryBytes;

    void add(long scriptNanos, long wholeNanos, long latenessNanos, long memoryBytes) {
        script.recordValue(micros(scriptNanos));
        recentScript.recordValue(micros(scriptNanos));
        whole.recordValue(micros(wholeNanos));
        lateness.recordValue(micros(latenessNanos));
        recentLateness.recordValue(micros(latenessNanos));
        peakMemoryBytes = Math.max(peakMemoryBytes, memoryBytes);
    }

    int recentTicks() {
        return (int) recentScript.getTotalCount();
    }

    void forgetRecent() {
        recentScript.reset();
        recentLateness.reset();
    }

    private static long micros(long nanos) {
        return Math.clamp((nanos + 500) / 1_000, 0, LONGEST_MICROS);
    }

    private static IntCountsHistogram histogram() {
        return new IntCountsHistogram(LONGEST_MICROS, 2);
    }
}
