package dev.tickhost.cli.simulate;

/** How long a match may run: until it reaches either this tick or this match time, in sixtieths of a second. */
public record Length(long ticks, long sixtieths) {
    private static final int SIXTIETHS_PER_SECOND = 60;
    private static final double ROUNDING_NOISE = 1e-6;

    public static Length ofTicks(long ticks) {
        return new Length(ticks, Long.MAX_VALUE);
    }

    public static Length ofSeconds(double seconds) {
        return new Length(Long.MAX_VALUE, (long) Math.ceil(seconds * SIXTIETHS_PER_SECOND - ROUNDING_NOISE));
    }

    /** The part of it that has passed, from 0 to 1. */
    double share(long tick, long atSixtieths) {
        return Math.min(1, Math.max((double) tick / Math.max(1, ticks), (double) atSixtieths / Math.max(1, sixtieths)));
    }
}
