package dev.tickhost.api.fleet;

import dev.tickhost.protocol.Spread;
import java.util.Map;

/**
 * @param verdicts how many running or sleeping matches have each verdict
 * @param latenessMicros over the running matches' latest second: the median of their medians, the 99th percentile of
 *     their 99th percentiles, and the worst tick
 * @param longestWaitSeconds of the matches now queued
 */
record FleetTotals(
        int queued,
        int running,
        int sleeping,
        double longestWaitSeconds,
        Map<String, Integer> verdicts,
        Spread latenessMicros) {}
