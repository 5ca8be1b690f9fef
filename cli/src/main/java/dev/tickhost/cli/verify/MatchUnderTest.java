package dev.tickhost.cli.verify;

import dev.tickhost.cli.simulate.Length;
import dev.tickhost.cli.simulate.LocalMatch;
import dev.tickhost.cli.verify.TestResult.Failure;
import dev.tickhost.engine.budget.Verdict;
import dev.tickhost.engine.log.Level;
import dev.tickhost.engine.log.LogRecord;
import dev.tickhost.engine.match.Match;
import dev.tickhost.engine.match.MatchListener;
import dev.tickhost.engine.match.ProfileFactory;
import dev.tickhost.portal.PortalProfile;
import dev.tickhost.portal.event.Event;
import dev.tickhost.portal.event.Handler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The match of one test, with its log and events. Its own thread runs only inside {@link #advance}, while the caller
 * waits, so between those calls the caller may use the match directly.
 */
final class MatchUnderTest implements AutoCloseable {
    /** Past this many lines or events, a test that asks for them fails rather than see only some. */
    static final int MAX_KEPT = 200_000;

    /** Placed objects are ready, and the game mode starts, well within this many ticks. */
    private static final int MOST_TICKS_TO_START = 120;

    private final List<LogRecord> log = new ArrayList<>();
    private final List<Delivered> events = new ArrayList<>();
    private final LocalMatch local;
    private final Match match;
    private boolean started;

    record Delivered(long tick, String stage, Event event) {}

    /** @param lines also hears each line of the log */
    MatchUnderTest(ProfileFactory factory, TestOptions options, Consumer<LogRecord> lines) {
        MatchListener listener = new MatchListener() {
            @Override
            public void log(LogRecord record) {
                keep(log, record);
                lines.accept(record);
            }
        };
        local = new LocalMatch(factory, options.config(), listener, prepared -> observe(prepared));
        match = local.driver().submit(loaded -> loaded).join();
        for (int tick = 1; options.started() && awaitsStart() && tick <= MOST_TICKS_TO_START; tick++) {
            advance(Length.ofTicks(tick));
        }
    }

    Match match() {
        return match;
    }

    /** Null for an Easel game. */
    @Nullable
    PortalProfile portal() {
        return match.profile() instanceof PortalProfile portal ? portal : null;
    }

    List<LogRecord> log() {
        return log;
    }

    List<Delivered> events() {
        return events;
    }

    void advance(Length length) {
        local.advance(length);
    }

    /** The script's first uncaught error, or else why it was disabled, or else null. */
    @Nullable
    Failure scriptFailure() {
        if (match.log().errorCount() > 0) {
            var first = match.log().errorGroups().stream()
                    .filter(group -> group.level() == Level.ERROR)
                    .findFirst()
                    .orElseThrow();
            return new Failure("The script threw at tick " + first.firstTick() + ": " + first.message(), first.stack());
        }
        Verdict verdict = match.verdict();
        return verdict == null ? null : new Failure(verdict.message(), verdict.stack());
    }

    @Override
    public void close() {
        local.close();
    }

    private boolean awaitsStart() {
        return portal() != null && !started && match.verdict() == null;
    }

    private void observe(Match prepared) {
        if (prepared.profile() instanceof PortalProfile portal) {
            portal.observe(event -> {
                started |= event.handler() == Handler.ON_GAME_MODE_STARTED;
                keep(
                        events,
                        new Delivered(prepared.clock().tick(), prepared.log().stage(), event));
            });
        }
    }

    private static <T> void keep(List<T> items, T item) {
        if (items.size() <= MAX_KEPT) {
            items.add(item);
        }
    }
}
