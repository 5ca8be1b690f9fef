package dev.tickhost.api.health;

import dev.tickhost.api.matches.Verdict;
import dev.tickhost.protocol.Spread;
import dev.tickhost.protocol.load.MeasuredSecond;

/**
 * One second of a match.
 *
 * @param second seconds since the match started; there are gaps where it slept
 * @param ticks how many ticks ran, where {@code tickRate} is how many should have
 * @param allowanceMicros what the time bucket gains each tick
 * @param bucketMillis what is left in it
 */
public record HealthSecond(
        int second,
        long tick,
        int ticks,
        int tickRate,
        Spread latenessMicros,
        Spread scriptMicros,
        int allowanceMicros,
        int bucketMillis,
        long memoryBytes,
        int players,
        Verdict verdict)
        implements MeasuredSecond {}
