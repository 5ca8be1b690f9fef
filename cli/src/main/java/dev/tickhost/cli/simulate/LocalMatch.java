package dev.tickhost.cli.simulate;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.input.MemoryLeaderboards;
import dev.tickhost.engine.input.StoreRequest;
import dev.tickhost.engine.log.LogRecord;
import dev.tickhost.engine.match.Health;
import dev.tickhost.engine.match.Match;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.engine.match.MatchDriver;
import dev.tickhost.engine.match.MatchListener;
import dev.tickhost.engine.match.ProfileFactory;
import dev.tickhost.engine.match.Summary;
import dev.tickhost.sandbox.LinuxClocks;
import dev.tickhost.sandbox.QuickJs;
import java.util.List;
import java.util.function.Consumer;

/** One match in this process, run as fast as it goes, with its leaderboards in memory. One thread drives it. */
public final class LocalMatch implements AutoCloseable {
    private final Match match;
    private final MatchDriver driver;
    private Position position;
    private long playedNanos;

    /** Where the match stands between two ticks. */
    private record Position(long tick, long sixtieths, boolean ended) {
        static Position of(Match match) {
            return new Position(match.clock().tick(), match.clock().sixtieths(), match.ended());
        }
    }

    public LocalMatch(ProfileFactory factory, MatchConfig config, MatchListener listener) {
        this(factory, config, listener, _ -> {});
    }

    /**
     * Returns once top-level code has run.
     *
     * @param listener is called on the match's own thread
     * @param prepare sees the match before tick 0
     */
    public LocalMatch(ProfileFactory factory, MatchConfig config, MatchListener listener, Consumer<Match> prepare) {
        match = new Match(config, factory, QuickJs.ENGINE, LinuxClocks.INSTANCE, new WithLeaderboards(listener));
        prepare.accept(match);
        driver = MatchDriver.start(match, "match");
        position = driver.submit(Position::of).join();
    }

    /** Plays until the length is reached or the game ends, giving each input at its time. They are in order of time. */
    public Summary play(Length length, List<TimedInput> inputs) {
        for (TimedInput timed : inputs) {
            runTo(new Length(
                    length.ticks(),
                    Math.min(
                            length.sixtieths(),
                            Length.ofSeconds(timed.seconds()).sixtieths())));
            driver.offer(timed.input());
        }
        runTo(length);
        return driver.summary();
    }

    /** For stepping, giving inputs and reading the match in other ways. */
    public MatchDriver driver() {
        return driver;
    }

    /** How fast {@link #play} went, by the wall clock. */
    public long ticksPerSecond() {
        return playedNanos == 0 ? 0 : Math.round(position.tick() * 1e9 / playedNanos);
    }

    @Override
    public void close() {
        driver.close();
    }

    private void runTo(Length length) {
        long start = System.nanoTime();
        while (!position.ended() && position.tick() < length.ticks() && position.sixtieths() < length.sixtieths()) {
            // A 60 Hz match may drop to 30 on the way, so only half of the sixtieths that are left are sure to fit.
            long sureTicks = Math.max(1, (length.sixtieths() - position.sixtieths()) / 2);
            driver.step(Math.min(sureTicks, length.ticks() - position.tick()));
            position = driver.submit(Position::of).join();
        }
        playedNanos += System.nanoTime() - start;
    }

    private final class WithLeaderboards implements MatchListener {
        private final MemoryLeaderboards leaderboards = new MemoryLeaderboards();
        private final MatchListener next;

        WithLeaderboards(MatchListener next) {
            this.next = next;
        }

        @Override
        public void store(StoreRequest request) {
            leaderboards.apply(request).ifPresent(match.inputs()::offer);
        }

        @Override
        public void log(LogRecord record) {
            next.log(record);
        }

        @Override
        public void applied(long tick, MatchInput input) {
            next.applied(tick, input);
        }

        @Override
        public void ticked(Match ticked) {
            next.ticked(ticked);
        }

        @Override
        public void health(Health health) {
            next.health(health);
        }

        @Override
        public void threadLost(int nativeThreadId) {
            next.threadLost(nativeThreadId);
        }
    }
}
