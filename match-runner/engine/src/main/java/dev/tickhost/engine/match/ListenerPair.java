package dev.tickhost.engine.match;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.input.StoreRequest;
import dev.tickhost.engine.log.LogRecord;

/** Tells two listeners everything, in turn. */
record ListenerPair(MatchListener first, MatchListener second) implements MatchListener {
    @Override
    public void log(LogRecord record) {
        first.log(record);
        second.log(record);
    }

    @Override
    public void applied(long tick, MatchInput input) {
        first.applied(tick, input);
        second.applied(tick, input);
    }

    @Override
    public void store(StoreRequest request) {
        first.store(request);
        second.store(request);
    }

    @Override
    public void ticked(Match match) {
        first.ticked(match);
        second.ticked(match);
    }

    @Override
    public void health(Health health) {
        first.health(health);
        second.health(health);
    }

    @Override
    public void threadLost(int nativeThreadId) {
        first.threadLost(nativeThreadId);
        second.threadLost(nativeThreadId);
    }
}
