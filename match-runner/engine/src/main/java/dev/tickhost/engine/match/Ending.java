package dev.tickhost.engine.match;

/** Why a match ended. */
public enum Ending {
    /** The game came to its own end. */
    GAME_OVER,
    /** It reached its maximum length. */
    TOO_LONG,
    STOPPED
}
