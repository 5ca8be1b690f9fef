package dev.tickhost.engine.match;

/**
 * One step of a tick.
 *
 * @param stage what the log calls it
 */
public record Phase(String stage, Kind kind, Runnable body) {
    public enum Kind {
        /**
         * Calls the script, on its time. Skipped once the script is disabled, and it may be cut short at any call, so
         * whatever the world needs done belongs in another phase.
         */
        SCRIPTED,
        /** Work that the script causes and pays for, such as physics. It runs on after a disable. */
        CHARGED,
        /** The world's own work. */
        WORLD
    }

    public static Phase scripted(String stage, Runnable body) {
        return new Phase(stage, Kind.SCRIPTED, body);
    }

    public static Phase charged(String stage, Runnable body) {
        return new Phase(stage, Kind.CHARGED, body);
    }

    public static Phase world(String stage, Runnable body) {
        return new Phase(stage, Kind.WORLD, body);
    }
}
