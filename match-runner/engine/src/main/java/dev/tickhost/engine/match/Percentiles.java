package dev.tickhost.engine.match;

import org.HdrHistogram.AbstractHistogram;

/** A spread of times, in microseconds. */
public record Percentiles(long p50, long p99, long max) {
    static Percentiles of(AbstractHistogram micros) {
        return new Percentiles(micros.getValueAtPercentile(50), micros.getValueAtPercentile(99), micros.getMaxValue());
    }
}
