package dev.tickhost.protocol;

/** The median, 99th percentile and largest of some durations. */
public record Spread(long p50, long p99, long max) {}
