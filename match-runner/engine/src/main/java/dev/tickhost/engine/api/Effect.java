package dev.tickhost.engine.api;

/** What a function does to a match. */
public enum Effect {
    /** It reads or changes the world, or computes a value. */
    SIMULATED,
    /** The world has no such thing (sound, cameras), so the call's state is kept and traced. */
    RECORDED
}
