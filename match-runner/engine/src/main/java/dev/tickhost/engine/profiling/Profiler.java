package dev.tickhost.engine.profiling;

import dev.tickhost.engine.clock.Clocks;
import dev.tickhost.engine.script.StackFrame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** One match's profile. Only the match's thread may use it. */
public final class Profiler {
    private static final int SLOWEST_TICKS = 8;

    private final Clocks clocks;
    private final Map<String, Tally> handlers = new HashMap<>();
    private final Map<String, Tally> functions = new HashMap<>();
    private final List<Tally> rules = new ArrayList<>();
    private final List<ProfileReport.Tick> slowest = new ArrayList<>();
    private final Timeline timeline;
    private final StackSamples samples;
    private long ticks;
    private long scriptNanos;

    /** The supplier gives all the time charged to the script so far. */
    public Profiler(Clocks clocks, LongSupplier chargedNanos) {
        this.clocks = clocks;
        this.timeline = new Timeline(clocks);
        this.samples = new StackSamples(clocks, chargedNanos);
    }

    public StackSamples samples() {
        return samples;
    }

    /** The clock for timing what a {@link Tally} counts. */
    public long nanos() {
        return clocks.nanos();
    }

    public Tally function(String name) {
        return functions.computeIfAbsent(name, Tally::new);
    }

    /** Rules may share a name, so each call gives a new tally. */
    public Tally newRule(String name) {
        rules.add(new Tally(name));
        return rules.getLast();
    }

    public void enterStage(String stage) {
        timeline.begin(stage, null);
    }

    public void enterHandler(String name) {
        if (timeline.continues(name)) {
            timeline.repeat();
        } else {
            timeline.begin(timeline.stage(), handlers.computeIfAbsent(name, Tally::new));
        }
        samples.resume();
    }

    public void leaveHandler() {
        samples.pause();
    }

    public void endTick(long tick, long tickScriptNanos) {
        ticks++;
        scriptNanos += tickScriptNanos;
        timeline.end(tickScriptNanos);
        long micros = tickScriptNanos / 1_000;
        // Top-level code has its own budget, and would always come first.
        if (tick > 0
                && (slowest.size() < SLOWEST_TICKS || micros > slowest.getLast().scriptMicros())) {
            slowest.add(new ProfileReport.Tick(tick, micros, timeline.copy()));
            slowest.sort(Comparator.comparingLong(slow -> -slow.scriptMicros()));
            slowest.subList(Math.min(SLOWEST_TICKS, slowest.size()), slowest.size())
                    .clear();
        }
        timeline.clear();
        samples.tickEnded();
    }

    public ProfileReport report(Function<List<StackFrame>, List<String>> describe) {
        return new ProfileReport(
                Math.max(0, ticks - 1),
                scriptNanos / 1_000,
                Tally.report(handlers.values()),
                Tally.report(rules),
                // The names that Tickhost's own modules keep to themselves start with an underscore.
                Tally.report(functions.values().stream()
                        .filter(tally -> !tally.name.startsWith("_"))
                        .toList()),
                List.copyOf(slowest),
                samples.report(describe));
    }
}
