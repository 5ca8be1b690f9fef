package dev.tickhost.portal.world.game;

import dev.tickhost.engine.clock.MatchClock;
import dev.tickhost.portal.space.Vectors;

/** The game's own time, which a script can pause and reset while match time goes on, and its limit. */
final class GameClock {
    private final MatchClock match;
    private double limitSeconds;
    private long elapsedSixtieths;
    private long countedUpToSixtieths;
    private boolean paused;

    GameClock(MatchClock match) {
        this.match = match;
    }

    double elapsedSeconds() {
        long running = paused ? 0 : match.sixtieths() - countedUpToSixtieths;
        return (elapsedSixtieths + running) / 60.0;
    }

    void pause(boolean pause) {
        long now = match.sixtieths();
        elapsedSixtieths += paused ? 0 : now - countedUpToSixtieths;
        countedUpToSixtieths = now;
        paused = pause;
    }

    void reset() {
        countedUpToSixtieths = match.sixtieths();
        elapsedSixtieths = 0;
    }

    double limitSeconds() {
        return limitSeconds;
    }

    /** A limit of zero or less means none. */
    void setLimit(double seconds) {
        limitSeconds = Vectors.within(seconds, 0, Integer.MAX_VALUE);
    }

    boolean hasRunOut() {
        return limitSeconds > 0 && elapsedSeconds() + 1e-6 >= limitSeconds;
    }
}
