package dev.tickhost.engine.match;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.input.StoreRequest;
import dev.tickhost.engine.log.LogRecord;

/** Hears what a match does. It is called by the thread that owns the match, one call at a time, and must be quick. */
public interface MatchListener {
    static MatchListener both(MatchListener first, MatchListener second) {
        return new ListenerPair(first, second);
    }

    default void log(LogRecord record) {}

    /** An input took effect, a budget's own verdict included. These, in order, are what a replay needs. */
    default void applied(long tick, MatchInput input) {}

    /** The answer to a fetch goes back in as an input. */
    default void store(StoreRequest request) {}

    /** After each tick that ran, tick 0 included. The match may be read and drawn here. */
    default void ticked(Match match) {}

    /** Once a second of match time, and on falling asleep or ending. */
    default void health(Health health) {}

    /** A thread is lost for good, parked or still burning CPU. Only the end of the process frees it. */
    default void threadLost(int nativeThreadId) {}
}
