package dev.tickhost.protocol.load;

import dev.tickhost.protocol.Spread;

/** One second of a match, hosted or local. */
public interface MeasuredSecond {
    /** Seconds since the start. It rises, and may skip. */
    int second();

    Spread scriptMicros();

    int allowanceMicros();

    long memoryBytes();

    int players();
}
