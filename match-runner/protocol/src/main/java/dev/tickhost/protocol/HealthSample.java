package dev.tickhost.protocol;

import dev.tickhost.protocol.load.MeasuredSecond;
import java.util.Objects;

/**
 * One second of a match. A sleeping match sends none.
 *
 * @param second wall-clock seconds since the match started; the sample's key, so it must rise
 * @param tick the last tick of that second
 * @param ticks how many ticks ran in it
 * @param tickRate how many should have
 * @param allowanceMicros what the bucket gains each tick
 * @param bucketMillis what is left in the bucket
 */
public record HealthSample(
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
        boolean throttled,
        boolean disabled)
        implements MeasuredSecond {
    public HealthSample {
        Objects.requireNonNull(latenessMicros, "latenessMicros");
        Objects.requireNonNull(scriptMicros, "scriptMicros");
    }
}
